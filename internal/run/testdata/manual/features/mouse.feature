Feature: Clicks and the mouse

  Scenario: Clicks
    Given I open "/mouse"
    When I click "Save"
    Then I should see "Saved 1"
    When the Save button is clicked
    Then I should see "Saved 2"
    When the user clicks "Save"
    Then I should see "Saved 3"
    When Maya clicked "Save"
    Then I should see "Saved 4"
    When click Add to basket
    Then I should see "Added"
    When chooses Checkout
    Then I should see "Checking out"
    When I confirm with the "Delete" button
    Then I should see "Deleted"
    When the user clicks the bell icon in the header
    Then I should see "No news"
    When I click "Remove" in the row for "Earl Grey"
    Then I should see "Removed Earl Grey"
    When the presenter clicks "Edit" in the row where Town is York
    Then I should see "Editing Assam"
    When I double-click "Earl Grey"
    Then I should see "Opened Earl Grey"
    When I right-click the first row
    Then I should see "Menu for Sencha"
    When I shift-click "Assam"
    Then I should see "Extended to Assam"

  Scenario: Parts that open and move
    Given I open "/panels"
    When they switch to the Reviews tab
    Then I should see "Five stars"
    When they expand "How do I brew it?"
    Then I should see "Steep for three minutes"
    When I open the Account menu
    Then I should see "Profile"
    When I hover over "Products"
    Then I should see "Teapots"
    When I drag "Write report" to the "Done" section
    Then the "Done" section contains "Write report"
    When I click "Show offer"
    Then I should see "Half price"
    When I close the dialog
    Then the dialog should be closed

  Scenario: Two buttons of one name
    Given I open "/long-form"
    When I click "Save" at the bottom of the form
    Then I should see "Saved from below"
    When I open "/two-saves"
    And click the enabled Save button
    Then I should see "Saved 1"
    When I click the enabled "Save" button
    Then I should see "Saved 2"

  Scenario: Scrolling
    Given I open "/scroll"
    When I scroll down
    Then I should see "Left the top"
    When I scroll to "Reviews"
    Then I should see "Reached Reviews"
    When I scroll to the bottom of the page
    Then I should see "Reached Imprint"
    When I scroll up to "Sencha"
    Then I should see "Reached Sencha"
    When I scroll until I see "Rooibos"
    Then I should see "Reached Rooibos"
