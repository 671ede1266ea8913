# Exported by rote from 'phone.feature': 'Conditions'
appId: 'org.example.tea'
name: 'phone-conditions'
---
- launchApp:
    clearState: true
- runFlow:
    label: 'When if I see "Allow", I tap "Allow"'
    commands:
      - runFlow:
          when:
            visible:
              text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Allow(?![\p{LC}\d]|[''’-]\p{LC}).*'
          commands:
            - assertVisible:
                text: '(?U)^\s*Allow[\s:*]*$'
                label: 'tap element "Allow"'
            - extendedWaitUntil:
                notVisible:
                  text: '(?U)^\s*Allow[\s:*]*$'
                  index: 1
                timeout: 500
                optional: true
                label: 'there is only one element "Allow"'
            - tapOn:
                text: '(?U)^\s*Allow[\s:*]*$'
                label: 'tap element "Allow"'
- runFlow:
    label: 'When I tap "Not now" if it is visible'
    commands:
      - runFlow:
          when:
            visible:
              text: '(?U)^\s*Not\s+now[\s:*]*$'
          commands:
            - assertVisible:
                text: '(?U)^\s*Not\s+now[\s:*]*$'
                label: 'tap element "Not now"'
            - extendedWaitUntil:
                notVisible:
                  text: '(?U)^\s*Not\s+now[\s:*]*$'
                  index: 1
                timeout: 500
                optional: true
                label: 'there is only one element "Not now"'
            - tapOn:
                text: '(?U)^\s*Not\s+now[\s:*]*$'
                label: 'tap element "Not now"'
- runFlow:
    label: 'When if I see "Sold out", I tap "Notify me", otherwise I tap "Buy"'
    commands:
      - evalScript: '${output.found1 = false}'
      - runFlow:
          when:
            visible:
              text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Sold\s+out(?![\p{LC}\d]|[''’-]\p{LC}).*'
          commands:
            - evalScript: '${output.found1 = true}'
            - assertVisible:
                text: '(?U)^\s*Notify\s+me[\s:*]*$'
                label: 'tap element "Notify me"'
            - extendedWaitUntil:
                notVisible:
                  text: '(?U)^\s*Notify\s+me[\s:*]*$'
                  index: 1
                timeout: 500
                optional: true
                label: 'there is only one element "Notify me"'
            - tapOn:
                text: '(?U)^\s*Notify\s+me[\s:*]*$'
                label: 'tap element "Notify me"'
      - runFlow:
          when:
            true: '${!output.found1}'
          commands:
            - assertVisible:
                text: '(?U)^\s*Buy[\s:*]*$'
                label: 'tap element "Buy"'
            - extendedWaitUntil:
                notVisible:
                  text: '(?U)^\s*Buy[\s:*]*$'
                  index: 1
                timeout: 500
                optional: true
                label: 'there is only one element "Buy"'
            - tapOn:
                text: '(?U)^\s*Buy[\s:*]*$'
                label: 'tap element "Buy"'
- runFlow:
    label: 'When if I do not see "Signed in", I tap "Sign in"'
    commands:
      - evalScript: '${output.found2 = false}'
      - runFlow:
          when:
            visible:
              text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Signed\s+in(?![\p{LC}\d]|[''’-]\p{LC}).*'
          commands:
            - evalScript: '${output.found2 = true}'
      - runFlow:
          when:
            true: '${!output.found2}'
          commands:
            - assertVisible:
                text: '(?U)^\s*Sign\s+in[\s:*]*$'
                label: 'tap element "Sign in"'
            - extendedWaitUntil:
                notVisible:
                  text: '(?U)^\s*Sign\s+in[\s:*]*$'
                  index: 1
                timeout: 500
                optional: true
                label: 'there is only one element "Sign in"'
            - tapOn:
                text: '(?U)^\s*Sign\s+in[\s:*]*$'
                label: 'tap element "Sign in"'
- runFlow:
    label: 'When if I see "Error", I fail with "The shop is down"'
    commands:
      - runFlow:
          when:
            visible:
              text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Error(?![\p{LC}\d]|[''’-]\p{LC}).*'
          commands:
            - assertTrue:
                condition: '${false}'
                label: 'fail with "The shop is down"'
- runFlow:
    label: 'Then I should see "Thanks"'
    commands:
      - assertVisible:
          text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Thanks(?![\p{LC}\d]|[''’-]\p{LC}).*'
          label: 'check that the page contains "Thanks"'
