# Exported by rote from 'phone.feature': 'Checks'
appId: 'org.example.tea'
name: 'phone-checks'
---
- launchApp:
    clearState: true
- runFlow:
    label: 'Then I should see "2 items" and "€17.00"'
    commands:
      - assertVisible:
          text: '(?U).*(?<![\p{LC}\d]|\d[.,:]|(?<![\p{LC}\d])[-−])2\s+items(?![\p{LC}\d]|[''’-]\p{LC}).*'
          label: 'check that the page contains "2 items"'
      - assertVisible:
          text: '(?U).*€17\.00(?![\p{LC}\d]|[.,:]\d).*'
          label: 'check that the page contains "€17.00"'
- runFlow:
    label: 'Then I should not see "Error"'
    commands:
      - waitForAnimationToEnd
      - extendedWaitUntil:
          notVisible:
            text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Error(?![\p{LC}\d]|[''’-]\p{LC}).*'
          timeout: 500
          label: 'check that the page does not contain "Error"'
- runFlow:
    label: 'Then I should no longer see "Loading"'
    commands:
      - waitForAnimationToEnd
      - assertNotVisible:
          text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Loading(?![\p{LC}\d]|[''’-]\p{LC}).*'
          label: 'check that the page now does not contain "Loading"'
- runFlow:
    label: 'Then the "Pay" button is disabled'
    commands:
      - assertVisible:
          text: '(?U)^\s*Pay[\s:*]*$'
          enabled: false
          label: 'check that element "Pay" is not enabled'
- runFlow:
    label: 'Then the "Express" checkbox is checked'
    commands:
      - assertVisible:
          text: '(?U)^\s*Express[\s:*]*$'
          checked: true
          label: 'check that element "Express" is checked'
- runFlow:
    label: 'Then the element with id #total reads "€17.00"'
    commands:
      - assertVisible:
          id: '^total$'
          text: '(?U)^\s*€17\.00\s*$'
          label: 'check that element with test id "total" is "€17.00"'
- runFlow:
    label: 'Then the element with id #total is visible'
    commands:
      - assertVisible:
          id: '^total$'
          label: 'check that element with test id "total" is visible'
- runFlow:
    label: 'Then the Logout button is not visible'
    commands:
      - waitForAnimationToEnd
      - assertNotVisible:
          text: '(?U)^\W*Logout\W*$'
          label: 'check that element "Logout" is not visible'
- runFlow:
    label: 'When I tap "Empty"'
    commands:
      - assertVisible:
          text: '(?U)^\s*Empty[\s:*]*$'
          label: 'tap element "Empty"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Empty[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Empty"'
      - tapOn:
          text: '(?U)^\s*Empty[\s:*]*$'
          label: 'tap element "Empty"'
- runFlow:
    label: 'Then the element with id #total is not visible'
    commands:
      - waitForAnimationToEnd
      - assertNotVisible:
          id: '^total$'
          label: 'check that element with test id "total" is not visible'
