# Exported by rote from 'phone.feature': 'Links'
appId: 'org.example.tea'
name: 'phone-links'
---
- assertTrue:
    condition: '${typeof MAESTRO_ORDER === ''string'' && MAESTRO_ORDER.trim() !== '''' && !MAESTRO_ORDER.includes(''\ufffd'')}'
    label: 'MAESTRO_ORDER is set, and readable in this locale'
- launchApp:
    clearState: true
- runFlow:
    label: 'When I open the link "teashop://tea/sencha?size=2"'
    commands:
      - openLink: 'teashop://tea/sencha?size=2'
- runFlow:
    label: 'When I open "/cart"'
    commands:
      - openLink: 'https://tea.example/cart'
- runFlow:
    label: 'When I go to "./orders/$ {ORDER}"'
    commands:
      - openLink: '${"https://tea.example/shop/orders/" + MAESTRO_ORDER}'
- runFlow:
    label: 'When I wait for the page to load'
    commands:
      - waitForAnimationToEnd
- runFlow:
    label: 'Then I should see "Cart (2)"'
    commands:
      - assertVisible:
          text: '(?U).*(?<![\p{LC}\d]|\p{LC}[''’-])Cart\s+\(2\).*'
          label: 'check that the page contains "Cart (2)"'
