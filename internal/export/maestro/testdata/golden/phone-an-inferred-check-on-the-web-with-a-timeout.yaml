# Exported by rote from 'phone.feature': 'An inferred check on the web, with a timeout'
url: 'https://tea.example/'
name: 'phone-an-inferred-check-on-the-web-with-a-timeout'
---
- launchApp:
    clearState: true
- runFlow:
    label: 'Not yet: When I should see "Thank you"'
    commands:
      - waitForAnimationToEnd
      - assertNotVisible:
          text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Thank\s+you(?![\p{LC}\d]|[''’-]\p{LC}).*'
- runFlow:
    label: 'When I tap "Pay"'
    commands:
      - assertVisible:
          text: '(?U)^\s*Pay[\s:*]*$'
          label: 'tap element "Pay"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Pay[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Pay"'
      - tapOn:
          text: '(?U)^\s*Pay[\s:*]*$'
          label: 'tap element "Pay"'
- runFlow:
    label: 'When I should see "Thank you"'
    commands:
      - extendedWaitUntil:
          visible:
            text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Thank\s+you(?![\p{LC}\d]|[''’-]\p{LC}).*'
          timeout: 8000
          label: 'check that the page contains "Thank you"'
- runFlow:
    label: 'When I should no longer see "Paying"'
    commands:
      - waitForAnimationToEnd
      - extendedWaitUntil:
          notVisible:
            text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Paying(?![\p{LC}\d]|[''’-]\p{LC}).*'
          timeout: 8000
          label: 'check that the page now does not contain "Paying"'
