Feature: A long table
  Background:
    Given I open "/long"

  @passed
  Scenario: One row of many, and a control that only one row has
    When I click "Edit" in the row for "Member 432"
    Then I should see "Edit: Member 432"
    And the "City" column in the row for "Member 432" should be "Town 12"
    When I click "Audit"
    Then I should see "Audit: Member 20"

  @blocked @patient
  Scenario: Two rows far apart have the name
    When I click "Edit" in the row for "Kim Twin"

  @blocked @patient
  Scenario: The row has the control twice
    When I click "Edit" in the row for "Member 595"
