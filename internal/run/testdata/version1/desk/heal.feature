Feature: A heal that was proposed
  Scenario: Saving
    Given I open "/"
    When I click "Save"
    Then I should see "Saved"
