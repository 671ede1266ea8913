Feature: Managing data in the Kinto admin

  Background:
    Given I open "/v1/admin/"
    When I choose the "Kinto Account Auth" authentication method
    And I type "marta" into the "Username" field
    And I type "marta-pass-1" into the "Password" field
    And I click the "Sign in using Kinto Account Auth" button
    Then I should see the heading "Kinto Administration"

  @green
  Scenario: The home page describes my session and the server
    Then I should see "Connected as account:marta" in the top bar
    And the "project_version" property should be "25.0.0"
    And the "batch_max_requests" property should be "25"

  @green
  Scenario: I cannot sign back in with a wrong password
    When I click "Logout" in the top bar
    And I choose the "Kinto Account Auth" authentication method
    And I type "owen" into the "Username" field
    And I type "not-his-password" into the "Password" field
    And I click the "Sign in using Kinto Account Auth" button
    Then I should see an "Authentication failed." notification
    And I should not see "Connected as"

  @green
  Scenario: I browse from the bucket list to its collections
    When I click the "Buckets" tab
    And I click "library" in the table
    Then I should see the heading "Collections of library"
    And the table should have 3 rows
    And the "Schema" column of the "books" row should be "Yes"
    And the "Schema" column of the "branches" row should be "No"

  @green
  Scenario: The breadcrumbs take me back up from a collection
    When I click "branches" in the sidebar
    Then I should see the heading "Records of library/branches"
    When I click "collections" in the breadcrumbs
    Then I should see the heading "Collections of library"

  @green
  Scenario: I narrow the sidebar by name
    When I type "pla" into the "Filter bucket/collection name" field
    Then I should see "plants" in the sidebar
    And I should not see "tools" in the sidebar
    And I should not see "library" in the sidebar

  @green
  Scenario: A collection lists its records
    When I click "books" in the sidebar
    Then I should see a "Records (6)" tab
    And the first row of the table should be "Amber Harbour"
    And I should see the following books in the table:
      | Title         | Author      | Year |
      | Amber Harbour | Luis Brandt | 2016 |
      | Copper Moon   | Tomas Reed  | 2011 |
      | Glass Orchard | Dara Quinn  | 2021 |
      | Night Ferry   | Ines Varga  | 1987 |
      | Salt Roads    | Ines Varga  | 1998 |
      | Winter Ledger | Hana Okoro  | 2006 |

  @green
  Scenario: An empty collection says that it is empty
    When I click "magazines" in the sidebar
    Then I should see "This collection has no records."
    And I should not see the "Quicksearch" field

  @green
  Scenario: I search the records and clear the search
    When I click "books" in the sidebar
    And I type "Varga" into the "Quicksearch" field
    Then the table should have 2 rows
    And I should see "Night Ferry" in the table
    And I should not see "Copper Moon" in the table
    When I clear the "Quicksearch" field
    Then the table should have 6 rows

  @green
  Scenario: I sort the books by year
    When I click "books" in the sidebar
    And I click the sort icon in the "Year" column header
    Then the first row of the table should be "Night Ferry"
    And the "Year" column should be sorted in ascending order
    And I should see "Winter Ledger" above "Copper Moon"

  @green
  Scenario: The edit form is filled in from the record
    When I click "books" in the sidebar
    And I click "Edit record" in the "Winter Ledger" row
    Then the "Author" field should contain "Hana Okoro"
    And the "Year" field should contain "2006"
    And "Crime" should be selected in the "Genre" dropdown
    And the "Available" checkbox should be checked

  @green
  Scenario: I switch a record between its form and raw JSON
    When I click "books" in the sidebar
    And I click "Edit record" in the "Glass Orchard" row
    And I click the "Edit raw JSON" link
    Then I should see "Dara Quinn" in the "JSON record" editor
    When I click the "Edit form" link
    Then the "Title" field should contain "Glass Orchard"

  @green
  Scenario: I reach a record's history from its row menu
    When I click "books" in the sidebar
    And I click the dropdown arrow at the end of the "Winter Ledger" row
    And I click "History" in the menu that opens
    Then the table should have 2 rows
    And the "Author" column of the "update" row should be "account:priya"
    And the "Author" column of the "create" row should be "account:marta"

  @green
  Scenario: A history entry shows what changed
    When I click "books" in the sidebar
    And I click the "History" tab
    And I click "View entry details" in the "account:priya" row
    Then I should see "2005" on a removed line of the diff
    And I should see "2006" on an added line of the diff

  @green
  Scenario: I look up the members of a group
    When I click the "Manage bucket" icon next to "library" in the sidebar
    And I click the "Groups" tab
    Then the "Members" column of the "volunteers" row should be "account:owen"
    When I click "librarians" in the table
    Then the second "Member name" field should contain "account:priya"
    And the first "Move up" button should be disabled

  @green
  Scenario: I create a record
    When I click "orders" in the sidebar
    And I click the "Create record" button
    And I type "Hinges" into the "Item" field
    And I type "24" into the "Quantity" field
    And I select "Urgent" from the "Priority" dropdown
    And I click the "Create record" button
    Then I should see a "Record created" notification
    And the "Priority" column of the "Hinges" row should be "Urgent"

  @green
  Scenario: I create two records at once
    When I click "deliveries" in the sidebar
    And I click the "Bulk create" button
    And I type "Plywood" into the first "Item" field
    And I type "Dowels" into the second "Item" field
    And I click the "Bulk create" button
    Then I should see a "Records (2)" tab
    And I should see "Dowels" above "Plywood"

  @green
  Scenario: I change a record
    When I click "paints" in the sidebar
    And I click "Edit record" in the "Ochre" row
    And I replace the text in the "Quantity" field with "15"
    And I click the "Update record" button
    And I click "paints" in the sidebar
    Then the "Quantity" column of the "Ochre" row should be "15"
    And the "Quantity" column of the "Indigo" row should be "7"

  @green
  Scenario: I delete a record
    When I click "screws" in the sidebar
    And I click "Delete record" in the "Steel" row and accept the confirmation
    Then I should see a "Record deleted." notification
    And I should not see "Steel" in the table
    And the table should have 2 rows

  @green
  Scenario: Cancelling the form saves nothing
    When I click "drafts" in the sidebar
    And I click the "Create record" button
    And I type "Sandpaper" into the "Item" field
    And I click the "Cancel" link
    Then I should see the heading "Records of workshop/drafts"
    And I should see "This collection has no records."

  @green
  Scenario: I create a bucket
    When I click "Create bucket" in the sidebar
    And I type "yard" into the "Bucket id" field
    And I click the "Create bucket" button under the form
    Then I should see a "Bucket created." notification
    When I reload the page
    Then I should see "yard" in the sidebar

  @green
  Scenario: A bucket id cannot contain spaces
    When I click "Create bucket" in the sidebar
    And I type "my new bucket" into the "Bucket id" field
    And I click the "Create bucket" button under the form
    Then I should see an error under the "Bucket id" field that starts with "must match pattern"
    And I should see the heading "Create a new bucket"

  @green
  Scenario: A bucket is not deleted when I mistype its id
    When I click the "Manage bucket" icon next to "garden" in the sidebar
    And I click the "Attributes" tab
    And I type "gardn" into the "Please enter the bucket id to delete as a confirmation" field
    And I click the "Delete bucket" button
    Then I should see "The bucket id does not match." in the "Danger Zone" panel
    And I should see "garden" in the sidebar

  @green
  Scenario: I create a group with one member
    When I click the "Manage bucket" icon next to "garden" in the sidebar
    And I click the "Groups" tab
    And I click the first "Create group" button
    And I type "weeders" into the "Group id" field
    And I click the plus button under "members"
    And I type "account:sam" into the "Member name" field
    And I click the "Create group" button
    Then I should see the heading "Edit garden/weeders group attributes"

  @green
  Scenario: A permission that I grant is still there after a reload
    When I click "labels" in the sidebar
    And I click the "Permissions" tab
    And I check "read" under "Authenticated"
    And I click the "Submit" button
    Then I should see a "Collection permissions updated." notification
    When I reload the page
    Then "read" under "Authenticated" should be checked
    And "read" under "Anonymous" should not be checked

  @green
  Scenario: The collection settings show the sort order and list columns
    When I click "books" in the sidebar
    And I click the "Attributes" tab
    Then the "Sort" field should contain "title"
    And I should see 3 "Field name" fields
    And the third "Field name" field should contain "year"
