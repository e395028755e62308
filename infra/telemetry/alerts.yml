# Each alert has a section of its name in docs/operating/runbook.md.
groups:
  - name: scratchwork
    rules:
      - alert: ChatStreamsFailing
        expr: |
          sum(rate(scratchwork_chat_streams_total{outcome="failed"}[5m]))
            / sum(rate(scratchwork_chat_streams_total[5m])) > 0.05
        labels: { severity: warning }
        annotations: { summary: Over 5% of chat streams failed in 5 minutes. }

      - alert: ToolFailing
        expr: |
          sum by (op) (rate(scratchwork_tool_failures_total[5m]))
            / sum by (op) (rate(scratchwork_ops_total[5m])) > 0.1
        labels: { severity: warning }
        annotations: { summary: "Over 10% of {{ $labels.op }} calls failed in 5 minutes." }

      - alert: PatchesConflicting
        expr: |
          sum(rate(scratchwork_scene_patches_total{outcome="conflict"}[5m]))
            / sum(rate(scratchwork_scene_patches_total[5m])) > 0.1
        labels: { severity: warning }
        annotations: { summary: Over 10% of scene patches met a conflict in 5 minutes. }

      - alert: CheckpointBackendDown
        expr: max(scratchwork_checkpoint_backend_up) == 0
        for: 5m
        labels: { severity: critical }
        annotations: { summary: Checkpoints cannot be read or saved. }

      - alert: ServiceDown
        expr: max by (service, address) (scratchwork_service_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "No gateway reaches {{ $labels.service }}." }

      # Without this one, a dead gateway would silence all the others.
      - alert: GatewayDown
        expr: absent(up{job="scratchwork"} == 1)
        for: 2m
        labels: { severity: critical }
        annotations: { summary: No gateway answers Prometheus. }
