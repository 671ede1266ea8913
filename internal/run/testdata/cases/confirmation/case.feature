Feature: Not every message or dialog is a confirmation

  Background:
    Given I open "/"

  @green
  Scenario: A success, and a question
    When I click "Renew"
    Then I should see a confirmation message
    When I click "Remove"
    Then I should see a confirmation dialog
    And I am asked to confirm

  @not-green
  Scenario Outline: A warning, a standing notice and a form
    When I click "<button>"
    Then <sentence>

    Examples:
      | button     | sentence                                       |
      | Export     | I should see a confirmation message            |
      | Export     | I should see the confirmation message "export" |
      | New reader | I should see a confirmation dialog             |
      | New reader | I am asked to confirm                          |
