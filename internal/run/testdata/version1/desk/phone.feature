Feature: On a phone
  Scenario: Looking at teas
    When I tap "Teas"
    And I swipe left
    Then I should see "Sencha"
    And I should see the "Pay" button
    And I should not see "Sold out"
