Feature: More browsing of the Harbour package registry

  @not-green
  Scenario: The list names the author of a package
    Given I open "/"
    Then the "@harbour/modal" row should show "v0.6.1"
    And the "@harbour/modal" row should show "Nadia Brandt"

  @not-green
  Scenario: The scoped packages come in order
    Given I open "/"
    Then the first package in the list should be "@harbour/button"
    And "@harbour/tokens" should be listed above "@harbour/modal"

  @not-green
  Scenario: The readme table gives each height
    Given I open "/"
    When I click the "@harbour/button" link
    Then the "Readme" tab should be selected
    And the "Height" in the "ghost" row should be "36px"

  @not-green
  Scenario: Searching by scope suggests its packages
    Given I open "/"
    When I type "harbour" into "Search Packages"
    Then the "@harbour/tokens" suggestion should show "1.4.0"
    And I should see 4 suggestions

  @not-green
  Scenario: A suggestion carries its version
    Given I open "/"
    When I type "date" into "Search Packages"
    Then I should see 2 suggestions
    And the "date-drift" suggestion should show "1.0.4"

  @not-green
  Scenario: Development dependencies have their own group
    Given I open "/-/web/detail/@harbour/button"
    When I click the "Dependencies" tab
    Then I should see the heading "Dependencies (2)"
    And I should see "class-knit: ^0.9.2" under "DevDependencies (1)"

  @not-green
  Scenario: The latest tag points at a version
    Given I open "/-/web/detail/@harbour/button"
    When I click the "Versions" tab
    Then I should see the heading "Current Tags (3)"
    And the "latest" row should show "2.0.0"

  @not-green
  Scenario: The filtered history keeps its order
    Given I open "/-/web/detail/@harbour/button"
    When I click the "Versions" tab
    And I type "^1.0.0" into the field under "Version History"
    Then I should see the heading "Version History (3)"
    And the "Version History" list should read "1.2.3", "1.0.0", "1.1.0" in that order

  @not-green
  Scenario: The legacy version shows its licence
    Given I open "/-/web/detail/@harbour/button"
    When I click the "Versions" tab
    And I click the "legacy" link
    Then I should see "yarn add @harbour/button@1.2.3" under "Installation"
    And I should see "License: MIT" under "Distribution"

  @not-green
  Scenario: The global option rewrites the yarn command
    Given I open "/-/web/detail/lint-lantern"
    When I click the gear icon next to "Installation"
    And I choose "global package" from the menu
    Then I should see "npm install -g lint-lantern@5.0.1" under "Installation"
    And I should see "yarn add -g lint-lantern@5.0.1" under "Installation"

  @not-green
  Scenario: The manifest records when the package was created
    Given I open "/-/web/detail/date-drift"
    When I click the "View manifest" button
    Then the "Manifest of date-drift" dialog should be open
    And "created" in the dialog should be "2023-12-11T12:00:00.000Z"

  @not-green
  Scenario: The setup sections open when I click
    Given I open "/"
    When I click the gear icon in the header
    And I click "pnpm" in the dialog
    Then the "npm" section should be expanded

  @not-green
  Scenario: The login button follows the form
    Given I open "/"
    When I click the "Login" button
    And I type "tomas" into "Username"
    Then the "Login" button in the dialog should be enabled

  @not-green
  Scenario: A failed login shows a message
    Given I open "/"
    When I click the "Login" button
    And I type "tomas" into "Username"
    And I type "ledger-limes" into "Password"
    And I click "Login" in the dialog
    Then I should see the error "Unable to sign up"

  @not-green
  Scenario: Logging in changes which packages I see
    Given I open "/"
    When I click the "Login" button
    And I type "tomas" into "Username"
    And I type "ledger-lines" into "Password"
    And I click "Login" in the dialog
    Then the "@internal/deploy-kit" row should show "v4.2.0"
    And I should not see "@finance/invoice-pdf"
