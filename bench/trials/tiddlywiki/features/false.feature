Feature: Our team wiki, more checks

  @not-green
  Scenario: The last link I follow opens at the bottom
    Given I open "/"
    When I click the "Team" link in the "Welcome" tiddler
    And I click the "Onboarding" link in the "Welcome" tiddler
    Then the "Onboarding" tiddler should be below the "Team" tiddler

  @not-green
  Scenario: A closed tiddler leaves the Open list
    Given I open "/"
    When I click the "Team" link in the "Welcome" tiddler
    And I click the close button of the "Team" tiddler
    Then the "Open" tab in the sidebar should list only "Team"

  @not-green
  Scenario: The guides are in the contents tree
    Given I open "/"
    When I click the "Contents" tab in the sidebar
    And I click the arrow next to "Guides" in the sidebar
    Then "Accessibility", "Code Review" and "Onboarding" should be nested inside "Guides"

  @not-green
  Scenario: Search counts its matches
    Given I open "/"
    When I type "keyboard" into the sidebar search box
    Then I should see "2 matches" next to the search box

  @not-green
  Scenario: A filter sorts the components by size
    Given I open "/"
    When I click the "advanced search" button
    And I click the "Filter" tab
    And I type "[tag[Components]nsort[size]]" into the filter search box
    Then the results should be "Button", "Carousel", "Tooltip", "Date Picker" in that order

  @not-green
  Scenario: The component table names the owner
    Given I open "/"
    When I click the "Components" link in the "Welcome" tiddler
    Then the "Owner" in the "Carousel" row should be "Tomas"

  @not-green
  Scenario: The browser table gives the minimum version
    Given I open "/"
    When I click the "Browser Support" link in the "Welcome" tiddler
    Then the "Minimum version" for "Chrome" should be "115"

  @not-green
  Scenario: The environment tab I pick is selected
    Given I open "/"
    When I click the "Environments" link in the "Welcome" tiddler
    And I click the "Staging" tab in the "Environments" tiddler
    Then the "Environments" tiddler should say "Deployed every night at 02:00."
    When I click the "Production" tab in the "Environments" tiddler
    Then the "Staging" tab should be selected

  @not-green
  Scenario: The tag dropdown lists the beta components
    Given I open "/#Tooltip"
    When I click the "Beta" tag pill
    Then the dropdown should list "Carousel"

  @not-green
  Scenario: The info panel shows the fields
    Given I open "/#Date%20Picker"
    When I open the "More actions" menu of the "Date Picker" tiddler
    And I choose "info" from the menu
    And I click the "Fields" tab in the info panel
    Then the "size" row in the info panel should show "2"

  @not-green
  Scenario: My edit shows in the tiddler
    Given I open "/#Retro"
    When I click "Edit this tiddler"
    And I replace the draft's body text with "Every second Thursday."
    And I click "Confirm changes to this tiddler"
    Then the "Retro" tiddler should say "Every second Friday."

  @not-green
  Scenario: A clashing title is flagged
    Given I open "/"
    When I click the "new tiddler" button
    And I replace the draft's title with "Styling"
    Then I should see the warning "Target tiddler does not exist"

  @not-green
  Scenario: The preview renders emphasis
    Given I open "/"
    When I click the "new tiddler" button
    And I type "Ship it //today// and ''not'' later" into the draft's text area
    And I click the "Show preview pane" button in the editor toolbar
    Then the preview pane should show "today" in bold

  @not-green
  Scenario: I drop a tag from the font notes
    Given I open "/#Font%20Stack"
    When I click "Edit this tiddler"
    And I click the x on the "Assets" tag
    And I click "Confirm changes to this tiddler"
    Then the only tag on the "Font Stack" tiddler should be "Assets"

  @not-green
  Scenario: Ticking a hotfix task updates the list
    Given I open "/#Hotfix%20Checklist"
    When I tick "Notify support"
    Then the "Hotfix Checklist" tiddler should say "2 of 3 done"
    And "Verify the patch" should be ticked
