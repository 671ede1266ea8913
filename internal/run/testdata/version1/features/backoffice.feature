Feature: Tables and forms as a server writes them

  Background:
    Given I open "/backoffice"

  @passed
  Scenario: Titles, notices, labels and confirmations
    Then the Teas table should not contain "Iron"
    And the "Pots" table should have 1 row
    And there should be no row for "Assam"
    And I should see "Not found" next to the Street field
    And I should see "Too short" next to "PIN"
    But I should not see "Not found" next to the Town field
    And I should not see "Not found" next to the Floor field
    And I should not see "Too short" next to the Login field
    When I enter "ada@example.com" as the email
    Then the Login field should have the value "ada@example.com"
    When I click "Delete" and confirm
    Then I should see "Deleted"
    When I click "Delete"
    Then I should be asked to confirm "Delete Sencha?"
    When I cancel the confirmation
    And I click "Archive"
    Then I should be asked to confirm "Archive Oolong?"

  @passed @breaks
  Scenario: Two texts of one row
    Then the Teas table should have a row with "Sencha" and "Sold out"

  @passed @breaks
  Scenario: A column's name
    Then the Pots table should have the columns "Pot" and "Litres"

  @passed @breaks
  Scenario: A message by its field
    Then I should see "Too short" next to the PIN field

  @passed @breaks
  Scenario: A type of file
    When I click "Export"
    Then a CSV file should be downloaded

  @passed @breaks
  Scenario: The options of a closed dropdown
    Then the Role dropdown should have the options "Guest" and "Editor"
    But the Role dropdown should not have the option "Owner"

  @passed @breaks
  Scenario: A dropdown that contains a text in neither sense
    Then the Team dropdown should not have the option "Red"
    And the Role dropdown should not have "Editor" selected
    And the Role dropdown should not contain "Auditor"
