Feature: A description binds only where the page bears out each word

  @green
  Scenario: True sentences
    Given I open "/"
    Then the parcel list should contain 2 parcels
    And the first parcel in the parcel list should be "Kettle"
    And the parcel heading should be "Parcel 41"
    And I should see "Leave it at the gate" in the preview
    And the returns table should contain "Mug"
    And the "Rapid Post" courier should say "Next van at noon"
    When I click "Call" in the "Rapid Post" courier
    Then I should see "Called Rapid Post"
    When I type "Fragile" into the "Add a note" box
    Then the "Add a note" field should contain "Fragile"
    When I click "Send" in the reply form
    Then I should see "Replied"
    When I type "tea" into the header search box
    Then I should see "Site search"
    When I click "Track" in the sidebar
    Then I should see "Tracking"

  @not-green
  Scenario: A table with another title is not the one that the page is about
    Given I open "/"
    Then the parcel table should contain "Mug"

  @not-green
  Scenario: A word that nothing bears out
    Given I open "/"
    Then the archived parcel list should contain "Kettle"

  @not-green
  Scenario: A form that goes by another word
    Given I open "/"
    When I click "Send" in the payment form

  @not-green
  Scenario: A field that is elsewhere
    Given I open "/"
    When I type "tea" into the footer search box

  @red
  Scenario: The text of the next block
    Given I open "/"
    Then the "Rapid Post" courier should say "Sails on Friday"

  @red
  Scenario: The button of the block before
    Given I open "/"
    When I click "Call" in the "Slow Boat" courier

  @red
  Scenario: A wrong count of cards
    Given I open "/"
    Then the parcel list should contain 3 parcels

  @not-green
  Scenario: A list of other things, where there are none
    Given I open "/empty.html"
    Then the order list should not be empty

  @not-green
  Scenario: A title that qualifies the word
    Given I open "/empty.html"
    Then the comment list should contain "Too slow"

  @not-green
  Scenario: A title that only starts with the word
    Given I open "/empty.html"
    Then I should see "Wide" in the preview

  @not-green
  Scenario: What the next bold line heads
    Given I open "/empty.html"
    Then I should see "1 High St" in the "Billing" section

  @green
  Scenario: The list is that of the cards
    Given I open "/cards.html"
    Then I should see 2 bookmarks in the list
    When I choose the "Oldest" sort order
    Then the "Oldest" radio button should be selected

  @red
  Scenario: The icons in a bar are not counted
    Given I open "/cards.html"
    Then I should see 3 bookmarks in the list

  @green
  Scenario: A form or a field goes by its heading
    Given I open "/headed.html"
    Then I should see the "Feedback" form
    And I should see the delivery form
    When I type "Bo" into "Nickname"
    Then the "Nickname" field should contain "Bo"

  @not-green
  Scenario Outline: Something else stands under the heading
    Given I open "/headed.html"
    Then I should see <thing>

    Examples:
      | thing                |
      | the "Payment" form   |
      | the payment form     |
      | the "Comments" field |

  @not-green
  Scenario: A search box is not the field that its heading names
    Given I open "/headed.html"
    When I type "Hello" into "Comments"
