# Exported by rote from 'phone.feature': 'Gestures'
appId: 'org.example.tea'
name: 'phone-gestures'
tags:
  - 'smoke'
---
- clearState
- runFlow:
    label: 'Given I launch the app'
    commands:
      - launchApp
- runFlow:
    label: 'When I tap "Shop"'
    commands:
      - assertVisible:
          text: '(?U)^\s*Shop[\s:*]*$'
          label: 'tap element "Shop"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Shop[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Shop"'
      - tapOn:
          text: '(?U)^\s*Shop[\s:*]*$'
          label: 'tap element "Shop"'
- runFlow:
    label: 'When I double tap the second "Add" button'
    commands:
      - doubleTapOn:
          text: '(?U)^\s*Add[\s:*]*$'
          index: 1
          label: 'double-tap 2nd element "Add"'
- runFlow:
    label: 'When I long-press "Sencha"'
    commands:
      - assertVisible:
          text: '(?U)^\s*Sencha[\s:*]*$'
          label: 'long-press element "Sencha"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Sencha[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Sencha"'
      - longPressOn:
          text: '(?U)^\s*Sencha[\s:*]*$'
          label: 'long-press element "Sencha"'
- runFlow:
    label: 'When I tap the button with id #cart_icon'
    commands:
      - assertVisible:
          id: '^cart_icon$'
          label: 'tap element with test id "cart_icon"'
      - extendedWaitUntil:
          notVisible:
            id: '^cart_icon$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element with test id "cart_icon"'
      - tapOn:
          id: '^cart_icon$'
          label: 'tap element with test id "cart_icon"'
- runFlow:
    label: 'When I swipe left'
    commands:
      - swipe:
          direction: LEFT
- runFlow:
    label: 'When I swipe "Sencha" to the right'
    commands:
      - swipe:
          from:
            text: '(?U)^\s*Sencha[\s:*]*$'
          direction: RIGHT
          label: 'swipe right on element "Sencha"'
- runFlow:
    label: 'When I scroll down'
    commands:
      - scroll
- runFlow:
    label: 'When I scroll up'
    commands:
      - swipe:
          direction: DOWN
- runFlow:
    label: 'When I scroll to "Rooibos"'
    commands:
      - scrollUntilVisible:
          element:
            text: '(?U)^\s*Rooibos[\s:*]*$'
          direction: DOWN
          label: 'scroll to element "Rooibos"'
- runFlow:
    label: 'When I scroll up until I see "Green"'
    commands:
      - scrollUntilVisible:
          element:
            text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Green(?![\p{LC}\d]|[''’-]\p{LC}).*'
          direction: UP
          label: 'scroll up to element with "Green"'
- runFlow:
    label: 'When I select "Large" from "Size"'
    commands:
      - assertVisible:
          text: '(?U)^\s*Size[\s:*]*$'
          label: 'tap element "Size"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Size[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Size"'
      - tapOn:
          text: '(?U)^\s*Size[\s:*]*$'
          label: 'tap element "Size"'
      - assertVisible:
          text: '(?U)^\s*Large[\s:*]*$'
          label: 'tap element "Large"'
      - extendedWaitUntil:
          notVisible:
            text: '(?U)^\s*Large[\s:*]*$'
            index: 1
          timeout: 500
          optional: true
          label: 'there is only one element "Large"'
      - tapOn:
          text: '(?U)^\s*Large[\s:*]*$'
          label: 'tap element "Large"'
- runFlow:
    label: 'When I go back'
    commands:
      - assertTrue:
          condition: '${maestro.platform !== "ios"}'
          label: 'go back (not on iOS)'
      - back
- runFlow:
    label: 'When I press the device''s back button'
    commands:
      - assertTrue:
          condition: '${maestro.platform !== "ios"}'
          label: 'press Back (not on iOS)'
      - pressKey: 'Back'
- runFlow:
    label: 'When I press the device''s home button'
    commands:
      - pressKey: 'Home'
- runFlow:
    label: 'When I press the device''s lock button'
    commands:
      - pressKey: 'Lock'
- runFlow:
    label: 'When I press the device''s volume up button'
    commands:
      - assertTrue:
          condition: '${maestro.platform !== "ios"}'
          label: 'press Volume Up (not on iOS)'
      - pressKey: 'Volume Up'
- runFlow:
    label: 'When I press the device''s volume down button'
    commands:
      - assertTrue:
          condition: '${maestro.platform !== "ios"}'
          label: 'press Volume Down (not on iOS)'
      - pressKey: 'Volume Down'
- runFlow:
    label: 'When I restart the app with a clean state'
    commands:
      - launchApp:
          clearState: true
- runFlow:
    label: 'When I take a screenshot named "../the end"'
    commands:
      - takeScreenshot: 'step-20-the-end'
- runFlow:
    label: 'Then I should see "Welcome"'
    commands:
      - assertVisible:
          text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Welcome(?![\p{LC}\d]|[''’-]\p{LC}).*'
          label: 'check that the page contains "Welcome"'
