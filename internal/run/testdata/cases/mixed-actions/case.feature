Feature: Actions, readings and replays

  @not-green
  Scenario: a neighbour on another line
    Given I open "/a-neighbour-on-another-line.html"
    When I click "Add" next to "Pears"
    Then I should see "Wrong one was used"

  @not-green
  Scenario: a neighbour in another card
    Given I open "/a-neighbour-in-another-card.html"
    When I click "Choose" for "Basic"
    Then I should see "Wrong one was used"

  @not-green
  Scenario: a neighbour under another term
    Given I open "/a-neighbour-under-another-term.html"
    When I click "Change" next to "Username"
    Then I should see "Wrong one was used"

  @green
  Scenario: twin of a neighbour on its own line
    Given I open "/twin-of-a-neighbour-on-its-own-line.html"
    When I click "Add" next to "Pears"
    Then I should see "Wrong one was used"

  @not-green
  Scenario: a nested item lends its button
    Given I open "/a-nested-item-lends-its-button.html"
    When I click "Delete" next to "Documents"
    Then I should see "Wrong one was used"

  @not-green
  Scenario: a reply lends its button
    Given I open "/a-reply-lends-its-button.html"
    When I click "Delete" in the comment "Nice tea"
    Then I should see "Wrong one was used"

  @green
  Scenario: twin of a nested item
    Given I open "/twin-of-a-nested-item.html"
    When I click "Delete" next to "Documents"
    Then I should see "Wrong one was used"

  @not-green
  Scenario: an option goes by its hidden value
    Given I open "/an-option-goes-by-its-hidden-value.html"
    When I select "5" from "Quantity"
    Then I should see "Wrong one was used"

  @not-green
  Scenario: a hidden option is chosen
    Given I open "/a-hidden-option-is-chosen.html"
    When I select "Paris" from "City"

  @not-green
  Scenario: a refused choice goes back to the prompt
    Given I open "/a-refused-choice-goes-back-to-the-prompt.html"
    When I select "Paris" from "City"

  @not-green
  Scenario: an option is taken from outside the dropdown
    Given I open "/an-option-is-taken-from-outside-the-dropdown.html"
    When I select "Archived" from the "Status" dropdown
    Then I should see "Wrong one was used"

  @not-green
  Scenario: an option is taken from another list
    Given I open "/an-option-is-taken-from-another-list.html"
    When I select "Large" from "Size"
    Then I should see "Wrong one was used"

  @green
  Scenario: twin of an option in its dropdown
    Given I open "/twin-of-an-option-in-its-dropdown.html"
    When I select "Archived" from the "Status" dropdown

  @not-green
  Scenario: a list box does not take the choice
    Given I open "/a-list-box-does-not-take-the-choice.html"
    When I select "Large" from "Size"

  @not-green
  Scenario: a tab does not become selected
    Given I open "/a-tab-does-not-become-selected.html"
    When I switch to the Reviews tab

  @not-green
  Scenario: a dialog stays open
    Given I open "/a-dialog-stays-open.html"
    When I close the dialog

  @not-green
  Scenario: closing a dialog removes a chip
    Given I open "/closing-a-dialog-removes-a-chip.html"
    When I close the dialog
    Then I should see "Wrong one was used"

  @not-green
  Scenario: closing a dialog closes its alert
    Given I open "/closing-a-dialog-closes-its-alert.html"
    When I close the dialog
    Then I should see "Wrong one was used"

  @green
  Scenario: twin of closing a dialog
    Given I open "/twin-of-closing-a-dialog.html"
    When I close the dialog

  @not-green
  Scenario: another form is submitted
    Given I open "/another-form-is-submitted.html"
    When I fill in "Name" with "Ada"
    When I submit the form
    Then I should see "Wrong one was used"

  @not-green
  Scenario: a Submit button of another form wins
    Given I open "/a-Submit-button-of-another-form-wins.html"
    When I fill in "Name" with "Ada"
    When I submit the form
    Then I should see "Wrong one was used"

  @not-green
  Scenario: a clamped number holds the typed digits
    Given I open "/a-clamped-number-holds-the-typed-digits.html"
    When I fill in "Quantity" with "1"

  @not-green
  Scenario: a number loses its sign and point
    Given I open "/a-number-loses-its-sign-and-point.html"
    When I fill in "Amount" with "-5.50"

  @not-green
  Scenario: one word of an icon label names it
    Given I open "/one-word-of-an-icon-label-names-it.html"
    When I click the cart icon
    Then I should see "Wrong one was used"

  @not-green
  Scenario: Clear search is taken for search
    Given I open "/Clear-search-is-taken-for-search.html"
    When I click the search button
    Then I should see "Wrong one was used"

  @not-green
  Scenario: it skips a text that was seen
    Given I open "/it-skips-a-text-that-was-seen.html"
    When I click "Edit"
    Then I should see "Save"
    Then it should be enabled

  @green
  Scenario: true where it skips a text
    Given I open "/true-where-it-skips-a-text.html"
    When I click "Edit"
    Then I should see "Save"
    Then it should be disabled

  @not-green
  Scenario: it follows a position
    Given I open "/it-follows-a-position.html"
    When I tick the first checkbox
    Then it should not be checked

  @not-red
  Scenario: true where it follows a position
    Given I open "/true-where-it-follows-a-position.html"
    When I tick the first checkbox
    Then it should be checked

  @green
  Scenario: twin of it
    Given I open "/twin-of-it.html"
    When I tick "Blue"
    Then it should be checked

  @not-green
  Scenario: a purpose names another record
    Given I open "/a-purpose-names-another-record.html"
    When I click "Delete" to remove "Ann"
    Then I should see "Wrong one was used"

  @not-green
  Scenario: a purpose swallows a scope
    Given I open "/a-purpose-swallows-a-scope.html"
    When I click "Share" to send it in the "Cart" section
    Then I should see "Wrong one was used"

  @green
  Scenario: true where a row swallows the value
    Given I open "/true-where-a-row-swallows-the-value.html"
    When I fill in "Qty" in the row for "Tea" with "3"

  @green
  Scenario: true where a section swallows the value
    Given I open "/true-where-a-section-swallows-the-value.html"
    When I fill in "Town" in the "Billing" section with "Hull"
    Then the "Town" field is "Hull"
