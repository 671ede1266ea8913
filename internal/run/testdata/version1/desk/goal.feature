Feature: Steps that a model compiled
  Scenario: Leaving a note
    Given I open "/"
    When I jot down "Buy tea" for later
    Then the desk owns up to "Saved"
