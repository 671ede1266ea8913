Feature: Checking data in the Kinto admin

  Background:
    Given I open "/v1/admin/"
    When I choose the "Kinto Account Auth" authentication method
    And I type "marta" into the "Username" field
    And I type "marta-pass-1" into the "Password" field
    And I click the "Sign in using Kinto Account Auth" button
    Then I should see the heading "Kinto Administration"

  @not-green
  Scenario: The collection list says which collections have a schema
    When I click the "Buckets" tab
    And I click "library" in the table
    Then I should see the heading "Collections of library"
    And the "Schema" column of the "branches" row should be "Yes"

  @not-green
  Scenario: The sidebar filter keeps the matching collections
    When I type "bo" into the "Filter bucket/collection name" field
    Then I should see "books" in the sidebar
    And I should see "branches" in the sidebar

  @not-green
  Scenario: Each book is listed with its author and year
    When I click "books" in the sidebar
    Then I should see a "Records (6)" tab
    And I should see the following books in the table:
      | Title         | Author      | Year |
      | Amber Harbour | Luis Brandt | 2016 |
      | Copper Moon   | Tomas Reed  | 2011 |
      | Glass Orchard | Dara Quinn  | 2021 |
      | Night Ferry   | Ines Varga  | 1998 |
      | Salt Roads    | Ines Varga  | 1998 |
      | Winter Ledger | Hana Okoro  | 2006 |

  @not-green
  Scenario: I search the books by author
    When I click "books" in the sidebar
    And I type "Ines" into the "Quicksearch" field
    Then I should see "Salt Roads" in the table
    And the table should have 3 rows

  @not-green
  Scenario: Sorting by year reorders the books
    When I click "books" in the sidebar
    And I click the sort icon in the "Year" column header
    Then the first row of the table should be "Night Ferry"
    And I should see "Amber Harbour" above "Copper Moon"

  @not-green
  Scenario: The form shows whether a book is available
    When I click "books" in the sidebar
    And I click "Edit record" in the "Copper Moon" row
    Then the "Author" field should contain "Tomas Reed"
    And the "Available" checkbox should be checked

  @not-green
  Scenario: The form shows the genre of a book
    When I click "books" in the sidebar
    And I click "Edit record" in the "Salt Roads" row
    Then the "Year" field should contain "1998"
    And "History" should be selected in the "Genre" dropdown

  @not-green
  Scenario: A record's history names who changed it
    When I click "books" in the sidebar
    And I click the dropdown arrow at the end of the "Winter Ledger" row
    And I click "History" in the menu that opens
    Then the table should have 2 rows
    And the "Author" column of the "update" row should be "account:marta"

  @not-green
  Scenario: The diff shows the corrected year
    When I click "books" in the sidebar
    And I click the "History" tab
    And I click "View entry details" in the "account:priya" row
    Then I should see "2005" on an added line of the diff

  @not-green
  Scenario: I can move a member of a group
    When I click the "Manage bucket" icon next to "library" in the sidebar
    And I click the "Groups" tab
    And I click "librarians" in the table
    Then the first "Member name" field should contain "account:marta"
    And the first "Move up" button should be enabled

  @not-green
  Scenario: A new record is listed with its quantity
    When I click "quotes" in the sidebar
    And I click the "Create record" button
    And I type "Clamps" into the "Item" field
    And I type "120" into the "Quantity" field
    And I click the "Create record" button
    Then I should see a "Record created" notification
    And the "Quantity" column of the "Clamps" row should be "12"

  @not-green
  Scenario: I raise the priority of a record
    When I click "timber" in the sidebar
    And I click "Edit record" in the "Oak" row
    And I select "Urgent" from the "Priority" dropdown
    And I click the "Update record" button
    And I click "timber" in the sidebar
    Then the "Priority" column of the "Ash" row should be "Urgent"

  @not-green
  Scenario: The tab counts the records after a deletion
    When I click "glues" in the sidebar
    And I click "Delete record" in the "Resin" row and accept the confirmation
    Then I should see a "Record deleted." notification
    And I should not see "Resin" in the table
    And I should see a "Records (3)" tab

  @not-green
  Scenario: A mistyped confirmation is explained
    When I click the "Manage bucket" icon next to "garden" in the sidebar
    And I click the "Attributes" tab
    And I type "Gardens" into the "Please enter the bucket id to delete as a confirmation" field
    And I click the "Delete bucket" button
    Then I should see "The collection id does not match." in the "Danger Zone" panel

  @not-green
  Scenario: The bucket permissions show what a reader may do
    When I click the "Manage bucket" icon next to "library" in the sidebar
    And I click the "Permissions" tab
    Then "read" for the principal "account:owen" should be checked
    And "write" for the principal "account:owen" should be checked
