Feature: A grid may draw one row in two parts

  @green
  Scenario: True sentences
    Given I open "/"
    Then the "Time" in the "North" row should be "7 min"
    And the "Stops" column should show "4" for "South"
    And the table should have 2 rows

  @red
  Scenario: The value of the next row
    Given I open "/"
    Then the "Time" in the "North" row should be "9 min"
