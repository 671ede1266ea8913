# Exported by rote from 'phone.feature': 'Finding Sencha'
appId: 'org.example.tea'
name: 'phone-finding-sencha'
---
- launchApp:
    clearState: true
- runFlow:
    label: 'When I search for "Sencha"'
    commands:
      - assertVisible:
          text: '(?U)^\s*search[\s:*]*$'
          label: 'tap element "search"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*search[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "search"'
      - tapOn:
          text: '(?U)^\s*search[\s:*]*$'
          label: 'tap element "search"'
      - eraseText: 100
      - inputText: 'Sencha'
      - pressKey: 'Enter'
- runFlow:
    label: 'Then I should see "11"'
    commands:
      - assertVisible:
          text: '(?U).*(?<![\p{LC}\d]|\d[.,:]|(?<![\p{LC}\d])[-−])11(?![\p{LC}\d]|[.,:]\d).*'
          label: 'check that the page contains "11"'
