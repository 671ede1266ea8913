# Exported by rote from 'phone.feature': 'Finding Earl Grey'
appId: 'org.example.tea'
name: 'phone-finding-earl-grey'
---
- launchApp:
    clearState: true
- runFlow:
    label: 'When I search for "Earl Grey"'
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
      - inputText: 'Earl Grey'
      - pressKey: 'Enter'
- runFlow:
    label: 'Then I should see "8.50"'
    commands:
      - assertVisible:
          text: '(?U).*(?<![\p{LC}\d]|\d[.,:]|(?<![\p{LC}\d])[-−])8\.50(?![\p{LC}\d]|[.,:]\d).*'
          label: 'check that the page contains "8.50"'
