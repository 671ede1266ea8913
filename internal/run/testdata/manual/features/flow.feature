Feature: Conditions, waits, repeats and other wordings

  Scenario: Conditions and waits
    Given I open "/flow"
    When if I see "We use cookies", I click "Accept"
    Then I should not see "We use cookies"
    When I click "Not now" if it is visible
    Then I should not see "Join our club"
    When I click "Not now" if it is visible
    And if the Next button is enabled, click it
    Then I should see "Went on"
    When If the Export button is disabled, throw error 'Test failed: no export', otherwise click it
    Then I should see "Exported"
    When I click "Add" 3 times
    Then I should see "Added 3"
    When I fill in "Code" with "TEA10" and click "Apply"
    Then I should see "Applied TEA10"
    When I reload the page
    And I wait for the page to load
    And I click "Accept" if "We use cookies" is shown
    Then I should not see "We use cookies"
    When I click "Fetch"
    And I wait until "Loading" disappears
    And I click "Next"
    Then I should see "Went on"
    When I click "Start the timer"
    And I wait 2 seconds
    And I click "Stop the timer"
    Then I should see "At least two seconds"
    And I take a screenshot named "cart"

  @fails
  Scenario: Not built yet
    Given I open "/"
    Then I fail with "Not built yet"

  @fails
  Scenario: Test failed: no export
    Given I open "/"
    Then throw error 'Test failed: no export'

  Scenario: Other wordings
    Given I open "/wordings"
    Then the banner states "Closed today"
    And the Total comes to "€17.00"
    When in the row for "Ann" I click Edit
    Then the dialog contains "Draft for Ann"
    When I click "Save"
    Then within the dialog, I should see "Saved"
    And the dialog no longer contains "Draft"
    When I close the dialog
    And I click "More" to show the small print
    Then I should see "No refunds"
    When I start the export with the "Run" button
    Then I should see "Exporting"
    When I fold up the "Brewing" section
    Then I should not see "Steep for three minutes"
    When I search the "Orders" section for "Assam"
    Then I should see "Looking for Assam"

  Scenario: What to write instead
    Given I open "/rewordings"
    Then I should see "Booking confirmed"
    And I should see "Welcome"
    And I should not see "Misconfigured"
    And the "Build log" section contains "Done"
    And I should see "No results"
    And I should see "Tea"
    And I should only see "Oslo" in the "Cities" list
    When I click "Ann"
    Then I should see "Profile of Ann"
    When I click "Delete" next to "Ann"
    Then I should see "Deleted Ann"
    When I click the 2nd tab
    Then I should see "Showing the reviews"
    When I select "French" from "Language"
    Then I should see "Bonjour"
    When I type "gibberish" into "Search"
    Then the "Search" field is "gibberish"
