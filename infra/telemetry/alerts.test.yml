# For `promtool test rules`: each alert is silent just under its threshold, and fires just over it.
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: chat streams, summed over gateways
    interval: 1m
    input_series:
      - {
          series: 'scratchwork_chat_streams_total{outcome="completed",instance="a"}',
          values: 0+96x10 1054+94x10,
        }
      - { series: 'scratchwork_chat_streams_total{outcome="failed",instance="b"}', values: 0+4x10 46+6x10 }
    alert_rule_test:
      - { alertname: ChatStreamsFailing, eval_time: 10m, exp_alerts: [] }
      - alertname: ChatStreamsFailing
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: Over 5% of chat streams failed in 5 minutes. }

  - name: each tool by itself
    interval: 1m
    input_series:
      - { series: 'scratchwork_ops_total{op="read"}', values: 0+10000x10 }
      - { series: 'scratchwork_tool_failures_total{op="read"}', values: 0+900x10 }
      - { series: 'scratchwork_ops_total{op="search"}', values: 0+100x10 }
      - { series: 'scratchwork_tool_failures_total{op="search"}', values: 0+11x10 }
      - { series: 'scratchwork_ops_total{op="list"}', values: 0+0x10 }
      - { series: 'scratchwork_tool_failures_total{op="list"}', values: 0+0x10 }
    alert_rule_test:
      - alertname: ToolFailing
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: warning, op: search }
            exp_annotations: { summary: Over 10% of search calls failed in 5 minutes. }

  - name: conflicts
    interval: 1m
    input_series:
      - { series: 'scratchwork_scene_patches_total{outcome="applied"}', values: 0+91x10 999+89x10 }
      - { series: 'scratchwork_scene_patches_total{outcome="conflict"}', values: 0+9x10 101+11x10 }
    alert_rule_test:
      - { alertname: PatchesConflicting, eval_time: 10m, exp_alerts: [] }
      - alertname: PatchesConflicting
        eval_time: 20m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: Over 10% of scene patches met a conflict in 5 minutes. }

  - name: outages, which must last
    interval: 1m
    input_series:
      - { series: scratchwork_checkpoint_backend_up, values: 1 0 0 0 0 0 0 0 }
      - { series: 'scratchwork_service_up{service="web",address="w",instance="a"}', values: 1 0 0 0 0 0 0 0 }
      - { series: 'scratchwork_service_up{service="web",address="w",instance="b"}', values: 1 1 1 1 0 0 0 0 }
      - { series: 'up{job="scratchwork"}', values: 1 1 1 1 0 0 0 0 }
    alert_rule_test:
      - { alertname: CheckpointBackendDown, eval_time: 5m, exp_alerts: [] }
      - { alertname: ServiceDown, eval_time: 5m, exp_alerts: [] }
      - { alertname: GatewayDown, eval_time: 5m, exp_alerts: [] }
      - alertname: CheckpointBackendDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: Checkpoints cannot be read or saved. }
      - alertname: ServiceDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical, service: web, address: w }
            exp_annotations: { summary: No gateway reaches web. }
      - alertname: GatewayDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: No gateway answers Prometheus. }
