Feature: Our team wiki

  @green
  Scenario: A link opens its tiddler below the current one
    Given I open "/"
    When I click the "Onboarding" link in the "Welcome" tiddler
    Then the "Onboarding" tiddler should be below the "Welcome" tiddler
    And the numbered list under "Your first week" should have 4 items

  @green
  Scenario: Closing one tiddler leaves the rest
    Given I open "/"
    When I click the "Team" link in the "Welcome" tiddler
    And I click the close button of the "Welcome" tiddler
    Then the "Open" tab in the sidebar should list only "Team"

  @green
  Scenario: The sidebar hides and comes back
    Given I open "/"
    When I click the "hide sidebar" button
    Then the "Lantern Wiki" heading should not be visible
    When I click the "show sidebar" button
    Then I should see "Notes of the front-end team"

  @green
  Scenario: The contents tree expands
    Given I open "/"
    When I click the "Contents" tab in the sidebar
    And I click the arrow next to "Guides" in the sidebar
    Then "Accessibility", "Code Review" and "Styling" should be nested inside "Guides"
    When I click "Code Review" in the sidebar
    Then the "Code Review" tiddler should say "Every pull request needs two approvals."

  @green
  Scenario: Search looks in the body text
    Given I open "/"
    When I type "keyboard" into the sidebar search box
    Then I should see "3 matches" next to the search box
    When I click "Tooltip" in the search results
    Then the "Tooltip" tiddler should say "Opens on hover and on keyboard focus."

  @green
  Scenario: A short search asks for more
    Given I open "/"
    When I type "ke" into the sidebar search box
    Then I should see "Search text too short"

  @green
  Scenario: A filter sorts by a field
    Given I open "/"
    When I click the "advanced search" button
    And I click the "Filter" tab
    And I type "[tag[Components]nsort[size]]" into the filter search box
    Then the results should be "Button", "Tooltip", "Carousel", "Date Picker" in that order

  @green
  Scenario: The component table puts the heaviest first
    Given I open "/"
    When I click the "Components" link in the "Welcome" tiddler
    Then the first component in the table should be "Date Picker"
    And the "Status" in the "Carousel" row should be "deprecated"
    And the table should list 4 components

  @green
  Scenario: Tabs inside a tiddler switch its content
    Given I open "/"
    When I click the "Environments" link in the "Welcome" tiddler
    And I click the "Staging" tab in the "Environments" tiddler
    Then the "Environments" tiddler should say "Deployed every night at 02:00."
    And I should not see "Deployed for every pull request."

  @green
  Scenario: A tag pill lists what carries the tag
    Given I open "/#Tooltip"
    When I click the "Beta" tag pill
    And I click "Date Picker" in the dropdown
    Then the "Date Picker" tiddler should be tagged "Beta" and "Components"
    And the "Date Picker" tiddler should be dated "12th February 2024"

  @green
  Scenario: The info panel shows backlinks
    Given I open "/#Browser%20Support"
    When I open the "More actions" menu of the "Browser Support" tiddler
    And I choose "info" from the menu
    And I click the "Backlinks" tab in the info panel
    Then the info panel should link to "Code Review" and "Welcome"

  @green
  Scenario: Folding hides the body but keeps the title
    Given I open "/#Styling"
    When I open the "More actions" menu of the "Styling" tiddler
    And I choose "fold tiddler" from the menu
    Then I should not see "Use design tokens for colour and spacing."
    And the "Styling" heading should still be visible

  @green
  Scenario: An unwritten page is shown as missing
    Given I open "/#Onboarding"
    When I click the "Glossary" link in the "Onboarding" tiddler
    Then the "Glossary" tiddler should say "Missing tiddler"

  @green
  Scenario: I write a tagged note
    Given I open "/"
    When I click the "new tiddler" button
    And I replace the draft's title with "Sprint Goals"
    And I type "Finish the checkout redesign." into the draft's text area
    And I type "Planning" into the "tag name" field
    And I click the "add" button next to the "tag name" field
    And I click "Confirm changes to this tiddler"
    Then the "Sprint Goals" tiddler should say "Finish the checkout redesign."
    And the "Sprint Goals" tiddler should be tagged "Planning"

  @green
  Scenario: An edit replaces the text and the author
    Given I open "/#Standup"
    When I click "Edit this tiddler"
    And I replace the draft's body text with "Daily at 10:15."
    And I click "Confirm changes to this tiddler"
    Then the "Standup" tiddler should say "Daily at 10:15."
    And the author under the "Standup" title should be "Priya"

  @green
  Scenario: Discarding a draft keeps the old text
    Given I open "/#Lunch%20Spots"
    When I click "Edit this tiddler"
    And I replace the draft's body text with "The pizza van."
    And I click "Discard changes to this tiddler" and accept the confirmation
    Then the "Lunch Spots" tiddler should say "The noodle bar on the corner."

  @green
  Scenario: A deleted tiddler drops out of search
    Given I open "/#Old%20Roadmap"
    When I open the "More actions" menu of the "Old Roadmap" tiddler
    And I choose "delete" from the menu and accept the confirmation
    Then the "Old Roadmap" tiddler should be gone
    When I type "Old Roadmap" into the sidebar search box
    Then I should see "0 matches" next to the search box

  @green
  Scenario: A title that is taken gets a warning
    Given I open "/"
    When I click the "new tiddler" button
    And I replace the draft's title with "Team"
    Then I should see the warning "Target tiddler already exists"

  @green
  Scenario: The preview renders wikitext
    Given I open "/"
    When I click the "new tiddler" button
    And I type "Ship it ''today'' please" into the draft's text area
    And I click the "Show preview pane" button in the editor toolbar
    Then the preview pane should show "today" in bold

  @green
  Scenario: I remove one tag of two
    Given I open "/#Icon%20Set"
    When I click "Edit this tiddler"
    And I click the x on the "Legacy" tag
    And I click "Confirm changes to this tiddler"
    Then the only tag on the "Icon Set" tiddler should be "Assets"

  @green
  Scenario: I add a custom field
    Given I open "/#Bundler"
    When I click "Edit this tiddler"
    And I type "tool" into "field name"
    And I type "Vite" into "field value"
    And I click "add" in the "Add a new field:" row
    And I click "Confirm changes to this tiddler"
    And I open the "More actions" menu of the "Bundler" tiddler
    And I choose "info" from the menu
    Then the "tool" row in the info panel should show "Vite"

  @green
  Scenario: A clone starts from the original
    Given I open "/#Bug%20Template"
    When I open the "More actions" menu of the "Bug Template" tiddler
    And I choose "clone" from the menu
    Then the draft's title field should contain "Bug Template 1"
    When I replace the draft's title with "Bug 412"
    And I click "Confirm changes to this tiddler"
    Then the "Bug 412" tiddler should say "Steps, expected result, actual result."

  @green
  Scenario: Ticking a task moves the counter
    Given I open "/"
    When I click the "Release Checklist" link in the "Welcome" tiddler
    Then the "Release Checklist" tiddler should say "1 of 3 done"
    When I tick "Run the smoke tests"
    Then the "Release Checklist" tiddler should say "2 of 3 done"
    And "Write the changelog" should be unticked

  @green
  Scenario: The control panel shows the site settings
    Given I open "/"
    When I click the "control panel" button
    Then the "Title of this TiddlyWiki" field should contain "Lantern Wiki"
    When I click the "Appearance" tab
    Then the "Theme" tab should be selected

  @green
  Scenario: Close others keeps just one tiddler
    Given I open "/"
    When I click the "Team" link in the "Welcome" tiddler
    And I click the "Browser Support" link in the "Welcome" tiddler
    And I open the "More actions" menu of the "Browser Support" tiddler
    And I choose "close others" from the menu
    Then "Browser Support" should be the only open tiddler
    And the "Minimum version" for "Firefox" should be "115"
