apiVersion: 1
providers:
  - name: scratchwork
    type: file
    options: { path: /etc/grafana/provisioning/dashboards }
