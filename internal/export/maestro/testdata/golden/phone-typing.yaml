# Exported by rote from 'phone.feature': 'Typing'
appId: 'org.example.tea'
name: 'phone-typing'
---
- assertTrue:
    condition: '${typeof MAESTRO_EMAIL === ''string'' && MAESTRO_EMAIL.trim() !== '''' && !MAESTRO_EMAIL.includes(''\ufffd'')}'
    label: 'MAESTRO_EMAIL is set, and readable in this locale'
- assertTrue:
    condition: '${typeof MAESTRO_ROTE_SECRET_1 === ''string'' && MAESTRO_ROTE_SECRET_1.trim() !== '''' && !MAESTRO_ROTE_SECRET_1.includes(''\ufffd'')}'
    label: 'MAESTRO_ROTE_SECRET_1 is set, and readable in this locale'
- launchApp:
    clearState: true
- runFlow:
    label: 'When I type "1.50" into the Price field'
    commands:
      - assertVisible:
          text: '(?U)^\s*Price[\s:*]*$'
          label: 'tap element "Price"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Price[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Price"'
      - tapOn:
          text: '(?U)^\s*Price[\s:*]*$'
          label: 'tap element "Price"'
      - eraseText: 100
      - inputText: '1.50'
- runFlow:
    label: 'When I erase 2 characters'
    commands:
      - eraseText: 2
- runFlow:
    label: "When I type \"it's $$ {1 + 1} \U0001f375\""
    commands:
      - inputText: "${\"it's \\u0024{1 + 1} \U0001f375\"}"
- runFlow:
    label: 'When I press Enter'
    commands:
      - pressKey: 'Enter'
- runFlow:
    label: 'When I press Escape, then press Backspace'
    commands:
      - assertTrue:
          condition: '${maestro.platform !== "ios"}'
          label: 'press Escape (not on iOS)'
      - pressKey: 'Escape'
      - pressKey: 'Backspace'
- runFlow:
    label: 'When I hide the keyboard'
    commands:
      - hideKeyboard
- runFlow:
    label: 'When I clear the Search field'
    commands:
      - assertVisible:
          text: '(?U)^\s*Search[\s:*]*$'
          label: 'tap element "Search"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Search[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Search"'
      - tapOn:
          text: '(?U)^\s*Search[\s:*]*$'
          label: 'tap element "Search"'
      - eraseText: 100
- runFlow:
    label: 'When I fill in the form:'
    commands:
      - assertVisible:
          text: '(?U)^\s*Email[\s:*]*$'
          label: 'tap element "Email"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Email[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Email"'
      - tapOn:
          text: '(?U)^\s*Email[\s:*]*$'
          label: 'tap element "Email"'
      - eraseText: 100
      - inputText: '${MAESTRO_EMAIL}'
      - assertVisible:
          text: '(?U)^\s*Password[\s:*]*$'
          label: 'tap element "Password"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Password[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Password"'
      - tapOn:
          text: '(?U)^\s*Password[\s:*]*$'
          label: 'tap element "Password"'
      - eraseText: 100
      - inputText: '${MAESTRO_ROTE_SECRET_1}'
- runFlow:
    label: 'When I tick "Remember me"'
    commands:
      - runFlow:
          when:
            visible:
              text: '(?U)^\s*Remember\s+me[\s:*]*$'
              checked: false
          commands:
            - extendedWaitUntil:
                notVisible:
                  text: '(?U)^\s*Remember\s+me[\s:*]*$'
                  checked: false
                  index: 1
                timeout: 500
                optional: true
                label: 'there is only one element "Remember me"'
            - tapOn:
                text: '(?U)^\s*Remember\s+me[\s:*]*$'
                checked: false
      - assertVisible:
          text: '(?U)^\s*Remember\s+me[\s:*]*$'
          checked: true
          label: 'tick element "Remember me"'
- runFlow:
    label: 'When I untick the checkbox with id #news'
    commands:
      - runFlow:
          when:
            visible:
              id: '^news$'
              checked: true
          commands:
            - extendedWaitUntil:
                notVisible:
                  id: '^news$'
                  checked: true
                  index: 1
                timeout: 500
                optional: true
                label: 'there is only one element with test id "news"'
            - tapOn:
                id: '^news$'
                checked: true
      - assertVisible:
          id: '^news$'
          checked: false
          label: 'untick element with test id "news"'
- runFlow:
    label: 'When I tap Sign in'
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
    label: 'Then I should see "Hello, $ {EMAIL}!"'
    commands:
      - assertVisible:
          text: '${"(?U).*(?<![\\p{LC}\\d]|\\p{LC}[''’-])Hello,\\s+" + MAESTRO_EMAIL.trim().replace(/[\x24\\.+*?()|[\]{}^]/g, c => ''\\'' + c).replace(/\s+/g, ''\\s+'').replace(/[''‘’]/g, "[''‘’]").replace(/["“”]/g, ''["“”]'').replace(/[-‐–—−]/g, ''[-‐–—−]'') + "!.*"}'
          label: 'check that the page contains "Hello, $ {EMAIL}!"'
