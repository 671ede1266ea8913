Feature: The dashboard

  Scenario: A test opens in place, and Back closes it
    Given I open "/"
    When I click the "Filling the cart" link
    Then the URL should end with "/tests/demo-shop-pass.feature"
    And I should see "Ready to replay"
    And I should see "1 of 1 recent run passed"
    And I should see "await page.goto('/');"
    When I go back
    Then I should not see "Ready to replay"
    And there should be no console errors

  Scenario: A run shows its failure, and its heal is accepted
    Given I open "/runs/1"
    Then I should see 'The value after "Total" is not "€5.00".'
    And I should see the "Download the trace" link
    When I click the first "Enlarge the screenshot" button
    Then I should see the "Screenshot" dialog
    When I press Escape
    And I click "Accept"
    Then I should see "It is in the lock file."
    And I should not see the "Reject" button

  Scenario: A run is watched, also after a reload, and stopped
    Given I open "/"
    When I click "Run" in the "A slow test" item
    Then I should see "0 of 2 steps in the lock"
    When I reload the page
    Then I should see "compiling"
    When I click "Stop"
    Then I should see "The run was interrupted."
    When I press Escape
    Then the URL should not contain "job="
    When I click "Replay" in the "A slow test" item
    Then I should see "The lock file has no entry for this step"

  Scenario: A new test replaces no file, and a model's markup stays text
    Given I open "/"
    When I click "New test"
    And I type "goal" into the "Name" field
    And I choose "Description"
    And I type "Look at the shop." into the "Text" field
    And I click "Create test"
    Then I should see "is there already"
    When I fill in "Name" with "Written"
    And I click "Create test"
    Then I should see '<script>document.title="owned"</script>'
    And the title should contain "written.feature"

  Scenario: A new plan
    Given I open "/"
    When I click "New plan"
    And I type "Nightly" into the "Name" field
    And I check "Buying tea shop.feature"
    And I click "Create plan"
    Then the URL should end with "/plans/nightly.plan.yaml"
    And I should see "features/shop.feature"
