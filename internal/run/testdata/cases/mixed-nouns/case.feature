Feature: Nouns and states that an app means in its own way

  @not-green
  Scenario: listed notifications are denied
    Given I open "/listed-notifications-are-denied.html"
    Then there are no notifications

  @green
  Scenario: twin of listed notifications are denied
    Given I open "/listed-notifications-are-denied-twin.html"
    Then I should see 2 notifications

  @not-green
  Scenario: a status of Active is denied
    Given I open "/a-status-of-active-is-denied.html"
    Then the user "Bob" is not active

  @green
  Scenario: twin of a status of Active is denied
    Given I open "/a-status-of-active-is-denied-twin.html"
    Then the user "Bob" is active

  @not-green
  Scenario: an unticked setting is enabled
    Given I open "/an-unticked-setting-is-enabled.html"
    Then the "Two-factor authentication" toggle is enabled

  @green
  Scenario: twin of an unticked setting is enabled
    Given I open "/an-unticked-setting-is-enabled-twin.html"
    Then "Dark mode" is enabled

  @not-green
  Scenario: a setting that says Disabled is enabled
    Given I open "/a-setting-that-says-disabled-is-enabled.html"
    Then "Two-factor authentication" is enabled

  @green
  Scenario: twin of a setting that says Disabled is enabled
    Given I open "/a-setting-that-says-disabled-is-enabled-twin.html"
    Then "Two-factor authentication" is enabled

  @not-green
  Scenario: a no results line lends the search term
    Given I open "/a-no-results-line-lends-the-search-term.html"
    Then I should see "Ann" in the table

  @green
  Scenario: twin of a no results line lends the search term
    Given I open "/a-no-results-line-lends-the-search-term-twin.html"
    Then I should see "Ann" in the table

  @not-green
  Scenario: an error is a confirmation
    Given I open "/an-error-is-a-confirmation.html"
    Then I should see a confirmation message

  @green
  Scenario: twin of an error is a confirmation
    Given I open "/an-error-is-a-confirmation-twin.html"
    Then I should see a confirmation message

  @not-green
  Scenario: a filter chip is denied
    Given I open "/a-filter-chip-is-denied.html"
    Then I should not see the filter "Red"

  @green
  Scenario: twin of a filter chip is denied
    Given I open "/a-filter-chip-is-denied-twin.html"
    Then I should see the "Red" filter

  @not-green
  Scenario: an unmarked drawer is closed
    Given I open "/an-unmarked-drawer-is-closed.html"
    Then the drawer is closed

  @green
  Scenario: twin of an unmarked drawer is closed
    Given I open "/an-unmarked-drawer-is-closed-twin.html"
    Then the drawer is closed

  @not-green
  Scenario: an unmarked dropdown is not visible
    Given I open "/an-unmarked-dropdown-is-not-visible.html"
    When I click "Account"
    Then the dropdown is not visible

  @green
  Scenario: twin of an unmarked dropdown is not visible
    Given I open "/an-unmarked-dropdown-is-not-visible-twin.html"
    Then the dropdown is not visible

  @not-green
  Scenario: initials are sorted for the name
    Given I open "/initials-are-sorted-for-the-name.html"
    Then the table is sorted by Name in ascending order

  @green
  Scenario: twin of initials are sorted for the name
    Given I open "/initials-are-sorted-for-the-name-twin.html"
    Then the table is sorted by Name in ascending order

  @not-green
  Scenario: a footnote stands in for a missing figure
    Given I open "/a-footnote-stands-in-for-a-missing-figure.html"
    Then Orders is 12

  @green
  Scenario: twin of a footnote stands in for a missing figure
    Given I open "/a-footnote-stands-in-for-a-missing-figure-twin.html"
    Then Orders is 12

  @not-green
  Scenario: a menu icon is an avatar
    Given I open "/a-menu-icon-is-an-avatar.html"
    Then I should see an avatar

  @green
  Scenario: twin of a menu icon is an avatar
    Given I open "/a-menu-icon-is-an-avatar-twin.html"
    Then I should see an avatar

  @not-green
  Scenario: an icon stands in for a broken image
    Given I open "/an-icon-stands-in-for-a-broken-image.html"
    Then every product has an image

  @green
  Scenario: twin of an icon stands in for a broken image
    Given I open "/an-icon-stands-in-for-a-broken-image-twin.html"
    Then every product has an image

  @not-green
  Scenario: a plain not found is no error
    Given I open "/a-plain-not-found-is-no-error.html"
    Then I should not see an error message

  @green
  Scenario: twin of a plain not found is no error
    Given I open "/a-plain-not-found-is-no-error-twin.html"
    Then I should not see an error message

  @not-green
  Scenario: native validation is no error
    Given I open "/native-validation-is-no-error.html"
    When I click "Save"
    Then I should not see any validation errors

  @green
  Scenario: twin of native validation is no error
    Given I open "/native-validation-is-no-error-twin.html"
    When I fill in "Email" with "a@x.com"
    When I click "Save"
    Then I should not see any validation errors

  @not-green
  Scenario: an Add button is a value
    Given I open "/an-add-button-is-a-value.html"
    Then the Phone is not empty

  @green
  Scenario: twin of an Add button is a value
    Given I open "/an-add-button-is-a-value-twin.html"
    Then the Name is not empty

  @not-green
  Scenario: old text stays before a code
    Given I open "/old-text-stays-before-a-code.html"
    When I fill in "Postcode" with "YO1 7HH"

  @green
  Scenario: twin of old text stays before a code
    Given I open "/old-text-stays-before-a-code-twin.html"
    When I fill in "Postcode" with "LS1 4AB"


  @green
  Scenario: the options of a native dropdown are read
    Given I open "/options.html"
    Then the Role dropdown has an option containing "Editor"
    And the Role dropdown has the following options in order:
      | Editor |
      | Guest  |

  @not-green
  Scenario: an option of a native dropdown is denied by its text
    Given I open "/options.html"
    Then the Role dropdown has no option containing "Editor"

  @green
  Scenario: a Given step checks a page that is open
    Given I open "/options.html"
    And the basket contains "Sencha"
