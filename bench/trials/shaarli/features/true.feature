Feature: Keeping my bookmarks in Shaarli

  Background:
    Given I open "/login"
    And I enter "marta" in the "Username" field
    And I enter "harbour-lights-7" in the "Password" field
    And I click the "Login" button

  @green
  Scenario: A wrong password does not let me back in
    When I click the "Logout" icon in the top menu
    And I click the "Login" icon in the top menu
    And I enter "marta" in the "Username" field
    And I enter "harbour-lights-8" in the "Password" field
    And I click the "Login" button
    Then I should see the error "Wrong login/password."

  @green
  Scenario: Private bookmarks are hidden once I log out
    Given I open "/?searchtags=sailing"
    Then the "Mooring fees 2024" bookmark should have a "Private" label
    When I click the "Logout" icon in the top menu
    And I open "/?searchtags=sailing"
    Then the results banner should read "5 results tagged sailing"
    And I should not see the "Mooring fees 2024" bookmark
    And I should not see "Tools" in the top menu

  @green
  Scenario: Text search looks in titles and descriptions
    When I type "bread" into "Search text" and press Enter
    Then the results banner should read "3 results for bread"
    And the bookmarks should be listed in this order:
      | Smoked haddock chowder         |
      | Soda bread in an hour          |
      | Sourdough starter from scratch |

  @green
  Scenario: I search from another page with the magnifier in the top menu
    When I click "Tools" in the top menu
    And I click the magnifier icon in the top menu
    And I type "zeppelin" into "Search text" and press Enter
    Then I should see "Nothing found."
    And the "Search text" field should contain "zeppelin"

  @green
  Scenario: The tag filter suggests a tag as I type
    When I type "nav" into the "Filter by tag" field
    Then I should be offered "navigation" as a suggestion
    When I click the "navigation" suggestion
    And I click the magnifier button next to the "Filter by tag" field
    Then the results banner should read "2 results tagged navigation"
    And the first bookmark in the list should be "Night passage checklist"

  @green
  Scenario: I narrow the list with a second tag and take it off again
    Given I open "/?searchtags=cooking"
    When I click the "fish" tag on the "Mackerel on the grill" bookmark
    Then I should see 2 bookmarks in the list
    When I click the cross on the "fish" tag in the results banner
    Then the results banner should read "5 results tagged cooking"

  @green
  Scenario: The private filter leaves only my private bookmarks
    Given I open "/?searchtags=cooking"
    When I click the "Only display private links" icon above the list
    Then "Gran's plum jam" should be the only bookmark in the list
    And the results banner should read "1 result tagged cooking with status private"

  @green
  Scenario: I find the bookmarks that I forgot to tag
    When I click the "Filter untagged links" icon above the list
    Then the results banner should read "2 results without any tag"
    And the bookmarks should be listed in this order:
      | Library opening hours |
      | Ferry timetable       |

  @green
  Scenario: I page through a list with my own page size
    Given I open "/?searchtags=sailing"
    When I type "4" into the box next to "Links per page" above the list and press Enter
    Then the pager should show "1 / 2"
    And I should see 4 bookmarks in the list
    When I click the right arrow in the pager above the list
    Then the pager should show "2 / 2"
    And the bookmarks should be listed in this order:
      | Eight knots every crew needs |
      | Tide tables for the estuary  |

  @green
  Scenario: Folding a bookmark hides only its own description
    Given I open "/?searchtags=garden"
    When I click the "Fold" icon on the "Seaweed as compost" bookmark
    Then I should no longer see "Rinse the salt off first."
    And I should still see "Cut in winter, above an outward bud."

  @green
  Scenario: A permalink shows one note with its Markdown list
    When I type "regatta" into "Search text" and press Enter
    And I click "permalink" on the "Packing list for the regatta" bookmark
    Then the browser tab title should be "Packing list for the regatta - Harbour Links"
    And the note should have 3 bullet points
    And the second bullet point should be "Spare shackles"

  @green
  Scenario: I add a new link
    When I click "Shaare" in the top menu
    And I enter "https://kites.example/box" in the "URL or leave empty to post a note" field
    And I click the "Add link" button
    And I enter "Building a box kite" in the "Title" field
    And I enter "kites" in the "Tags" field
    And I click the "Save" button
    And I open "/?searchtags=kites"
    Then "Building a box kite" should be the only bookmark in the list
    And the "Building a box kite" bookmark should show the address "https://kites.example/box"

  @green
  Scenario: I post a private note
    When I click "Shaare" in the top menu
    And I click the "Add link" button
    And I replace the "Title" with "Birthday ideas for Tom"
    And I enter "presents" in the "Tags" field
    And I tick "Private"
    And I click the "Save" button
    And I open "/?searchtags=presents"
    Then the "Birthday ideas for Tom" bookmark should have a "Private" label

  @green
  Scenario: Adding an address that I already have opens the existing bookmark
    When I click "Shaare" in the top menu
    And I enter "https://bakery.example/soda" in the "URL or leave empty to post a note" field
    And I click the "Add link" button
    Then I should see the heading "Edit Shaare"
    And the "Title" field should contain "Soda bread in an hour"
    And the "Private" checkbox should not be ticked

  @green
  Scenario: I correct a typo in a title
    Given I open "/?searchtags=woodwork"
    When I click the "Edit" icon on the "Varnishing a tiler" bookmark
    And I replace the "Title" with "Varnishing a tiller"
    And I click the "Apply Changes" button
    Then "Varnishing a tiller" should be the only bookmark in the list
    And the description of "Varnishing a tiller" should read "Six thin coats."

  @green
  Scenario: A bookmark is deleted only when I confirm
    Given I open "/?searchtags=shopping"
    When I click the "Delete" icon on the "New chandlery catalogue" bookmark and cancel the confirmation
    Then I should see 2 bookmarks in the list
    When I click the "Delete" icon on the "Old chandlery catalogue" bookmark and accept the confirmation
    And I open "/?searchtags=shopping"
    Then "New chandlery catalogue" should be the only bookmark in the list

  @green
  Scenario: A pinned bookmark moves to the top
    Given I open "/?searchtags=music"
    Then the first bookmark in the list should be "Sea shanty lyrics"
    When I click the "Toggle sticky" icon on the "Accordion tuning" bookmark
    And I open "/?searchtags=music"
    Then the first bookmark in the list should be "Accordion tuning"
    And the "Accordion tuning" bookmark should have a "Sticky" label

  @green
  Scenario: I delete two bookmarks in one go
    Given I open "/?searchtags=fete"
    Then I should see 3 bookmarks in the list
    When I tick the checkbox on the "Marquee hire" bookmark
    And I tick the checkbox on the "Raffle prize ideas" bookmark
    And I click "Delete" in the bar that appears at the top and accept the confirmation
    And I open "/?searchtags=fete"
    Then "Bunting by the metre" should be the only bookmark in the list

  @green
  Scenario: The tag list sorts by use and by name
    When I click "Tag cloud" in the top menu
    And I click "Most used" next to "Sort by:" at the top
    Then the first three tags should be "sailing", "cooking" and "howto", in that order
    And the "cooking" row should show a count of 5
    When I click "Alphabetical" next to "Sort by:" at the top
    Then "garden" should come before "sailing" in the tag list

  @green
  Scenario: A tag in the cloud takes me to its bookmarks
    When I click "Tag cloud" in the top menu
    And I click "coast" in the tag cloud
    Then the results banner should read "3 results tagged coast"
    And I should see the "Lighthouse open days" bookmark
    And I should not see the "Telling terns from gulls" bookmark

  @green
  Scenario: I rename a tag on all its bookmarks
    When I click "Tools" in the top menu
    And I click "Manage tags"
    And I enter "bikes" in the "Tag" field
    And I enter "cycling" in the "New name" field
    And I click the "Rename tag" button
    Then I should see the message "The tag was renamed in 2 bookmarks."
    And the "Towpath cycle route" bookmark should be tagged "cycling"

  @green
  Scenario: The daily page skips to the next day that has bookmarks
    Given I open "/daily?day=20240212"
    Then the page should be dated "February 12, 2024"
    And I should see "Puffins of the north cliffs"
    When I click "Next day"
    Then the page should be dated "February 14, 2024"
    And I should see "Rock pools at low water"

  @green
  Scenario: I cannot change my password without the current one
    When I click "Tools" in the top menu
    And I click "Change password"
    And I enter "not-my-password" in the "Current password" field
    And I enter "fresh-paint-9" in the "New password" field
    And I click the "Change" button
    Then I should see the error "The old password is not correct."

  @green
  Scenario: The settings page shows my current choices
    When I click "Tools" in the top menu
    And I click "Configure your Shaarli"
    Then the "Shaarli title" field should contain "Harbour Links"
    And "Markdown" should be selected in the "Description formatter" dropdown
    And the "Check updates" checkbox should not be ticked

  @green
  Scenario: Renaming a tag without a new name gives a warning that I can close
    Given I open "/admin/tags"
    When I enter "knitting" in the "Tag" field
    And I click the "Rename tag" button
    Then I should see the warning "Invalid tags provided."
    When I click the cross on the warning
    Then I should no longer see "Invalid tags provided."
