global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: scratchwork
    authorization: { credentials_file: /secrets/metrics-token }
    # One target for each replica.
    dns_sd_configs:
      - { names: [gateway], type: A, port: 8765 }
