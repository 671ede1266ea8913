Feature: A check that was stored without its kind
  Scenario: Saving succeeds
    Given I open "/"
    When I click "Save"
    Then I should see a success message
