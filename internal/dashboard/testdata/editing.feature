Feature: Editing

  Scenario: A typo is mended by its quick fix
    Given I open "/tests/typo.feature"
    When I click "Edit"
    Then I should see "1 problem"
    And I should see the "Line 4" button
    When I click 'Change "prss" to "press"'
    Then I should see "No problems"
    When I click "Save"
    Then I should not see the "Save" button
    And I should see "and press Enter"
    And there should be no console errors

  Scenario: The line that failed opens from its run
    Given I open "/runs/1"
    When I click "Edit this line"
    Then I should see "No problems"
    When the keyboard enters " again"
    And I press Ctrl+S
    Then I should not see the "Save" button

  Scenario: A file that has changed is not replaced, and neither text is lost
    Given I open "/tests/shared.feature"
    When I click "Edit"
    And I fill in "Text" with "# mine"
    And another program adds "# theirs" to "features/shared.feature"
    And I click "Save"
    Then I should see "The file has changed on disk"
    And I should see "# theirs"
    And the "Text" field should have the value "# mine"
    When I click "Save"
    Then I should see "nothing was saved"
    When I click "Edit the file as it is now"
    Then I should see "Your unsaved text"
    And I should see "# mine"
    When I click "Save"
    Then I should see "without some lines of your earlier text"
    When I click the "Text" field
    And I press Ctrl+Home
    And the keyboard enters "# mine"
    And I press Enter
    And I click "Save"
    Then I should not see the "Save" button

  Scenario: Unsaved text is dropped only when asked
    Given I open "/tests/kept.feature"
    When I click "Edit"
    And I fill in "Text" with "# mine"
    Then leaving the page asks first
    When I press Escape
    Then I should see "Your text is not saved"
    When I press Escape
    And I press Escape
    And I click "Keep editing"
    Then the "Text" field should have the value "# mine"
    When I click "Cancel"
    And I click "Discard it"
    Then I should not see the "Save" button

  Scenario: A test is deleted as it was seen, and its plan is mended
    Given I open "/tests/old.feature"
    When I click "Delete"
    Then I should see "features/old.feature.lock, goes with it"
    And I should see "plans/night.plan.yaml" in the dialog
    When another program adds "# theirs" to "features/old.feature"
    And I click "Delete permanently"
    Then I should see "so it was not deleted"
    And I should see "# theirs"
    When I click "Delete permanently"
    Then I should not see the "Old" link
    And the focus is in "#tests"
    When I click the "Night" link
    And I click "Edit"
    Then I should see the "Line 2" button
    When I fill in "Text" with "tests: [features/kept.feature]"
    Then I should see "No problems"
    When I click "Save"
    Then I should see "2 steps to compile"

  Scenario: A plan is deleted
    Given I open "/plans/day"
    When I click "Delete"
    And I click "Delete permanently"
    Then I should not see the "Day" link

  Scenario: A new test is checked by the lines of its box, and forgets an old refusal
    Given I open "/"
    When I click "New test"
    And I fill in "Name" with "Fresh"
    And I fill in "Text" with 'Given I open "/"'
    And I press Enter
    And the keyboard enters 'Tehn I see "Tea"'
    Then I should see the "Line 2" button
    When I click "Create test"
    Then I should see "features/fresh.feature:2"
    When I click 'Change "Tehn" to "Then"'
    Then I should see "No problems"
    And I should not see "features/fresh.feature:2"
    When I click "Create test"
    Then the URL should end with "/tests/fresh.feature"
    When I click "New test"
    Then the "Text" field should be empty
