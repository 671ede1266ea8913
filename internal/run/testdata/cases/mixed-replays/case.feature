Feature: Actions, readings and replays

  @green @later-not-green
  Scenario: a stored neighbour moves to another column
    Given I open "/a-stored-neighbour-moves-to-another-column.html"
    When I click "Edit" next to "Ann"

  @green @later-not-green
  Scenario: a stored item is only mentioned
    Given I open "/a-stored-item-is-only-mentioned.html"
    Then the row for "Ann" contains "Paid"

  @green @later-not-green
  Scenario: a stored item loses its noun
    Given I open "/a-stored-item-loses-its-noun.html"
    When I click "Remove" in the product "Tea"

  @green @later-not-green
  Scenario: a placeholder heals over another label
    Given I open "/a-placeholder-heals-over-another-label.html"
    When I fill in "Town" with "Leeds"

  @green @later-not-green
  Scenario: a stale accessible name outweighs the text
    Given I open "/a-stale-accessible-name-outweighs-the-text.html"
    When I click "Save"

  @green @later-not-green
  Scenario: a stored option goes by its value
    Given I open "/a-stored-option-goes-by-its-value.html"
    When I select "L" from "Size"

  @green @later-not-green
  Scenario: a button heals to a link with a synonym
    Given I open "/a-button-heals-to-a-link-with-a-synonym.html"
    When I click "Publish"

  @green @later-not-green
  Scenario: a button heals to a link in the plural
    Given I open "/a-button-heals-to-a-link-in-the-plural.html"
    When I click the "Export" button

  @green @later-not-green
  Scenario: a heal changes the currency
    Given I open "/a-heal-changes-the-currency.html"
    When I click "Pay $10"

  @green @later-not-green
  Scenario: a heal drops the verb of a label
    Given I open "/a-heal-drops-the-verb-of-a-label.html"
    When I tick "Show email"

  @green @later-green
  Scenario: the search box of a table is renamed
    Given I open "/the-search-box-of-a-table-is-renamed.html"
    When I type "York" into the table's Search box
