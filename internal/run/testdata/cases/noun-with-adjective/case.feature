Feature: The words before a noun narrow it, and a column of tallies is read

  Background:
    Given I open "/"

  @green
  Scenario: True sentences
    Then I should see 3 book loans
    And I should see 2 returned loans
    And the first overdue loan contains "Bo"
    And the row for "Ida" has 3 renewals
    And the row for "Bo" has no renewals
    And the row for "Cy" has 4 items

  @red
  Scenario Outline: False by the page's own words
    Then <sentence>

    Examples:
      | sentence                              |
      | I should see 3 returned loans         |
      | the first overdue loan contains "Ida" |
      | the row for "Ida" has 1 renewal       |

  @not-green
  Scenario: A word that the page does not have
    Then I should see 3 cancelled loans
