Feature: Working with my bookmarks in Shaarli

  Background:
    Given I open "/login"
    And I enter "marta" in the "Username" field
    And I enter "harbour-lights-7" in the "Password" field
    And I click the "Login" button

  @not-green
  Scenario: A visitor sees the cooking bookmarks
    When I click the "Logout" icon in the top menu
    And I open "/?searchtags=cooking"
    Then I should see the "Mackerel on the grill" bookmark
    And the results banner should read "5 results tagged cooking"

  @not-green
  Scenario: Search results come in date order
    When I type "howto" into "Search text" and press Enter
    Then I should see 4 bookmarks in the list
    And the bookmarks should be listed in this order:
      | Pruning apple trees          |
      | Reefing in a rising wind     |
      | Night passage checklist      |
      | Eight knots every crew needs |

  @not-green
  Scenario: A second tag narrows the sailing list
    Given I open "/?searchtags=sailing"
    When I click the "weather" tag on the "Reefing in a rising wind" bookmark
    Then I should see the "Tide tables for the estuary" bookmark
    And I should see 3 bookmarks in the list

  @not-green
  Scenario: The public filter on the sailing list
    Given I open "/?searchtags=sailing"
    When I click the "Only display public links" icon above the list
    Then I should not see the "Mooring fees 2024" bookmark
    And the first bookmark in the list should be "Reading a paper chart"

  @not-green
  Scenario: I page through the cooking list two at a time
    Given I open "/?searchtags=cooking"
    When I type "2" into the box next to "Links per page" above the list and press Enter
    Then the pager should show "1 / 3"
    When I click the right arrow in the pager above the list
    Then the pager should show "2 / 2"

  @not-green
  Scenario: I fold one of the bird bookmarks
    Given I open "/?searchtags=birds"
    When I click the "Fold" icon on the "Telling terns from gulls" bookmark
    Then I should no longer see "They come ashore in April."

  @not-green
  Scenario: A new link keeps its description
    When I click "Shaare" in the top menu
    And I enter "https://maps.example/footpaths" in the "URL or leave empty to post a note" field
    And I click the "Add link" button
    And I enter "Cliff footpaths" in the "Title" field
    And I enter "A loop of 12 miles." in the "Description" field
    And I enter "walks" in the "Tags" field
    And I click the "Save" button
    And I open "/?searchtags=walks"
    Then the description of "Cliff footpaths" should read "A loop of 21 miles."

  @not-green
  Scenario: The edit form shows whether a bookmark is private
    When I type "insurance" into "Search text" and press Enter
    And I click the "Edit" icon on the "Boat insurance renewal" bookmark
    Then the "Title" field should contain "Boat insurance renewal"
    And the "Private" checkbox should not be ticked

  @not-green
  Scenario: I answer the delete confirmation for a chess bookmark
    Given I open "/?searchtags=chess"
    When I click the "Delete" icon on the "Rook endings" bookmark and cancel the confirmation
    Then I should see the "Opening moves for beginners" bookmark
    And I should not see the "Rook endings" bookmark

  @not-green
  Scenario: I make one pottery bookmark private
    Given I open "/?searchtags=pottery"
    When I click the "Edit" icon on the "Wedging clay" bookmark
    And I tick "Private"
    And I click the "Apply Changes" button
    And I open "/?searchtags=pottery"
    Then the "Salt glaze recipes" bookmark should have a "Private" label

  @not-green
  Scenario: The tag list counts the bookmarks for each tag
    When I click "Tag cloud" in the top menu
    And I click "Most used" next to "Sort by:" at the top
    Then the "sailing" row should show a count of 6
    And the "howto" row should show a count of 5

  @not-green
  Scenario: Renaming a tag tells me how many bookmarks changed
    When I click "Tools" in the top menu
    And I click "Manage tags"
    And I enter "stars" in the "Tag" field
    And I enter "astronomy" in the "New name" field
    And I click the "Rename tag" button
    Then I should see the message "The tag was renamed in 3 bookmarks."

  @not-green
  Scenario: The daily page goes back to an earlier day
    Given I open "/daily?day=20240212"
    When I click "Previous day"
    Then I should see "Library opening hours"
    And the page should be dated "February 11, 2024"

  @not-green
  Scenario: I leave the new password empty
    When I click "Tools" in the top menu
    And I click "Change password"
    And I enter "not-my-password" in the "Current password" field
    And I click the "Change" button
    Then I should see the error "The old password is not correct."

  @not-green
  Scenario: The plugin page shows which plugins are on
    When I click "Tools" in the top menu
    And I click "Plugin administration"
    Then "qrcode" should be listed under "Enabled Plugins"
    And "wallabag" should be listed under "Enabled Plugins"
