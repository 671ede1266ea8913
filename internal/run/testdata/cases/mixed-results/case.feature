Feature: Results of actions, covered text and labels at odds

  @not-green
  Scenario: a field is drawn anew and reset
    Given I open "/a-field-is-drawn-anew-and-reset.html"
    When I fill in "Town" with "York"
    Then I should see "Shop"

  @green
  Scenario: twin of a field is drawn anew and reset
    Given I open "/twin-of-a-field-is-drawn-anew-and-reset.html"
    When I fill in "Town" with "York"
    Then I should see "Shop"

  @not-green
  Scenario: a field doubles its text
    Given I open "/a-field-doubles-its-text.html"
    When I fill in "Town" with "York"
    Then I should see "Shop"

  @not-green
  Scenario: chips stay after clearing
    Given I open "/chips-stay-after-clearing.html"
    When I clear the "Tags" field
    Then I should see "Shop"

  @not-green
  Scenario: a radio button does nothing
    Given I open "/a-radio-button-does-nothing.html"
    When I click "Express"
    Then I should see "Shop"

  @green
  Scenario: twin of a radio button does nothing
    Given I open "/twin-of-a-radio-button-does-nothing.html"
    When I click "Express"
    Then I should see "Shop"

  @not-green
  Scenario: an option does nothing
    Given I open "/an-option-does-nothing.html"
    When I click the "Size" dropdown
    And I click the "Large" option
    Then I should see "Shop"

  @green
  Scenario: twin of an option does nothing
    Given I open "/twin-of-an-option-does-nothing.html"
    When I click the "Size" dropdown
    And I click the "Large" option
    Then I should see "Shop"

  @not-green
  Scenario: Cancel does nothing
    Given I open "/cancel-does-nothing.html"
    When I click "Cancel"
    Then I should see "Shop"

  @green
  Scenario: twin of Cancel does nothing
    Given I open "/twin-of-cancel-does-nothing.html"
    When I click "Cancel"
    Then I should see "Shop"

  @not-green
  Scenario: a drag does nothing
    Given I open "/a-drag-does-nothing.html"
    When I drag "Sencha" onto "Assam"
    Then I should see "Shop"

  @green
  Scenario: twin of a drag does nothing
    Given I open "/twin-of-a-drag-does-nothing.html"
    When I drag "Sencha" onto "Assam"
    Then I should see "Shop"

  @not-green
  Scenario: submitting sends another form
    Given I open "/submitting-sends-another-form.html"
    When I fill in "Town" with "York"
    And I submit the form
    Then I should see "Shop"

  @not-green
  Scenario: submitting goes back
    Given I open "/submitting-goes-back.html"
    When I fill in "Town" with "York"
    And I submit the form
    Then I should see "Shop"

  @green
  Scenario: twin of submitting goes back
    Given I open "/twin-of-submitting-goes-back.html"
    When I fill in "Town" with "York"
    And I submit the form
    Then I should see "Shop"

  @not-green
  Scenario: a checkbox is indeterminate
    Given I open "/a-checkbox-is-indeterminate.html"
    Then the "All teas" checkbox is checked

  @not-green
  Scenario: a dropdown is on its prompt
    Given I open "/a-dropdown-is-on-its-prompt.html"
    Then the "Size" dropdown is not empty

  @green
  Scenario: twin of a dropdown is on its prompt
    Given I open "/twin-of-a-dropdown-is-on-its-prompt.html"
    Then the "Size" dropdown is not empty

  @not-green
  Scenario: a checkbox in a row is not its selector
    Given I open "/a-checkbox-in-a-row-is-not-its-selector.html"
    Then the row for "Sencha" is selected

  @green
  Scenario: twin of a checkbox in a row is not its selector
    Given I open "/twin-of-a-checkbox-in-a-row-is-not-its-selector.html"
    Then the row for "Sencha" is selected

  @not-green
  Scenario: a button has a stale label
    Given I open "/a-button-has-a-stale-label.html"
    Then I should see the "Log in" button

  @green
  Scenario: twin of a button has a stale label
    Given I open "/twin-of-a-button-has-a-stale-label.html"
    Then I should see the "Log in" button

  @not-green
  Scenario: a dialog has a stale label
    Given I open "/a-dialog-has-a-stale-label.html"
    Then I should see a dialog titled "Add tea"

  @not-green
  Scenario: a button has another emoji
    Given I open "/a-button-has-another-emoji.html"
    Then I should see the "👍 3" button

  @green
  Scenario: twin of a button has another emoji
    Given I open "/twin-of-a-button-has-another-emoji.html"
    Then I should see the "👍 3" button

  @not-green
  Scenario: a value has another arrow
    Given I open "/a-value-has-another-arrow.html"
    Then the "Trend" is "↑ 3%"

  @not-green
  Scenario: an icon shows another deed
    Given I open "/an-icon-shows-another-deed.html"
    When I click the cart icon
    Then I should see "Shop"

  @not-green
  Scenario: markup names a value with another caption
    Given I open "/markup-names-a-value-with-another-caption.html"
    Then the total is $30

  @green
  Scenario: twin of markup names a value with another caption
    Given I open "/twin-of-markup-names-a-value-with-another-caption.html"
    Then the total is $30

  @not-green
  Scenario: a word follows non
    Given I open "/a-word-follows-non.html"
    Then I should see "refundable"

  @not-green
  Scenario: a section runs into the footer
    Given I open "/a-section-runs-into-the-footer.html"
    Then I should see "Sencha" in the "Basket" section

  @green
  Scenario: twin of a section runs into the footer
    Given I open "/twin-of-a-section-runs-into-the-footer.html"
    Then I should see "Sencha" in the "Basket" section

  @not-green
  Scenario: a section runs into the next heading
    Given I open "/a-section-runs-into-the-next-heading.html"
    Then I should see "Sencha" in the "Basket" section

  @not-green
  Scenario: a line loads more
    Given I open "/a-line-loads-more.html"
    Then the "Teas" list has 3 items

  @green
  Scenario: twin of a line loads more
    Given I open "/twin-of-a-line-loads-more.html"
    Then the "Teas" list has 3 items

  @not-green
  Scenario: a line heads the items
    Given I open "/a-line-heads-the-items.html"
    Then the "Teas" list has 3 items

  @not-green
  Scenario: a total is not marked
    Given I open "/a-total-is-not-marked.html"
    Then the table has 3 rows

  @not-green
  Scenario: a header is not marked
    Given I open "/a-header-is-not-marked.html"
    Then the table has 3 rows

  @not-green
  Scenario: a wide row says what is denied
    Given I open "/a-wide-row-says-what-is-denied.html"
    Then no row contains "Refunded"

  @green
  Scenario: twin of a wide row says what is denied
    Given I open "/twin-of-a-wide-row-says-what-is-denied.html"
    Then no row contains "Refunded"

  @not-green
  Scenario: durations look like times of day
    Given I open "/durations-look-like-times-of-day.html"
    Then the table is sorted by "Length" ascending

  @not-green
  Scenario: short months are in the order of the alphabet
    Given I open "/short-months-are-in-the-order-of-the-alphabet.html"
    Then the table is sorted by "Month" ascending

  @not-green
  Scenario: an amount has another currency code
    Given I open "/an-amount-has-another-currency-code.html"
    Then the "Total" is "$30 USD"

  @green
  Scenario: twin of an amount has another currency code
    Given I open "/twin-of-an-amount-has-another-currency-code.html"
    Then the "Total" is "$30 USD"

  @not-green
  Scenario: a trend points down
    Given I open "/a-trend-points-down.html"
    Then the "Growth" is greater than 10

  @not-green
  Scenario: a screen lies over the text
    Given I open "/a-screen-lies-over-the-text.html"
    Then I should see "Order placed"

  @green
  Scenario: twin of a screen lies over the text
    Given I open "/twin-of-a-screen-lies-over-the-text.html"
    Then I should see "Order placed"

  @not-green
  Scenario: text has the colour of its background
    Given I open "/text-has-the-colour-of-its-background.html"
    Then I should see "Order placed"

  @green
  Scenario: twin of text has the colour of its background
    Given I open "/twin-of-text-has-the-colour-of-its-background.html"
    Then I should see "Order placed"
