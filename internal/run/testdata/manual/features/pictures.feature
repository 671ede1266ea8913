Feature: Visual checks

  Scenario: Pictures
    Given I open "/card"
    Then the page looks the same as last time
    And the "Card" section looks as before
    And the "Card" section looks as before except the "Clock" section and the avatar
    When I click "Refresh"
    Then the "Card" section still looks as before except the "Clock" section and the avatar
    And the "Card" section no longer looks as before
    When I click "Show the terms"
    Then the dialog matches its screenshot
