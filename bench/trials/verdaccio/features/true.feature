Feature: Browsing the Harbour package registry

  @green
  Scenario: The home page sums up each package
    Given I open "/"
    Then the first package in the list should be "@harbour/button"
    And the "@harbour/modal" row should show "v0.6.1"
    And the "@harbour/modal" row should show "Lena Fischer"
    And "@harbour/modal" should be listed above "@harbour/tokens"

  @green
  Scenario: I can reach the end of the list
    Given I open "/"
    When I scroll to the bottom of the page
    Then the last package in the list should be "slug-smith"
    When I click the "slug-smith" link
    Then I should see "npm install slug-smith@1.5.2" under "Installation"

  @green
  Scenario: A package opens on its readme
    Given I open "/"
    When I click the "@harbour/button" link
    Then the "Readme" tab should be selected
    And the "Variants" table should have 3 rows below its header
    And the "Height" in the "ghost" row should be "32px"

  @green
  Scenario: Search suggests packages as I type
    Given I open "/"
    When I type "date" into "Search Packages"
    Then I should see 2 suggestions
    And the "date-drift" suggestion should show "2.3.1"
    And the "date-picker-lite" suggestion should show "A tiny calendar input"

  @green
  Scenario: Picking a suggestion opens that package
    Given I open "/"
    When I type "focus" into "Search Packages"
    And I click the "focus-fence" suggestion
    Then the URL should end with "/-/web/detail/focus-fence"
    And I should see the heading "focus-fence"

  @green
  Scenario: I can clear the search box
    Given I open "/"
    When I type "harbour" into "Search Packages"
    Then I should see 3 suggestions
    When I click the "Clear" button in the search box
    Then the "Search Packages" field should be empty
    And I should see no suggestions

  @green
  Scenario: Dependencies are grouped by kind
    Given I open "/-/web/detail/@harbour/button"
    When I click the "Dependencies" tab
    Then I should see the heading "Dependencies (2)"
    And I should see "lint-lantern: ~5.0.1" under "DevDependencies (1)"
    And I should see "react: >=18" under "PeerDependencies (1)"

  @green
  Scenario: I follow a dependency and come back
    Given I open "/-/web/detail/@harbour/modal"
    When I click the "Dependencies" tab
    And I click the "focus-fence: ^3.2.0" chip
    Then I should see "npm install focus-fence@3.2.0" under "Installation"
    When I go back in the browser
    Then I should see "npm install @harbour/modal@0.6.1" under "Installation"

  @green
  Scenario: Empty tabs say that they are empty
    Given I open "/-/web/detail/class-knit"
    When I click the "Dependencies" tab
    Then I should see "class-knit has no dependencies."
    When I click the "Uplinks" tab
    Then I should see "class-knit has no uplinks."
    And I should not see "class-knit has no dependencies."

  @green
  Scenario: Tags point at their versions
    Given I open "/-/web/detail/@harbour/button"
    When I click the "Versions" tab
    Then I should see the heading "Current Tags (3)"
    And the "next" row should show "3.0.0-beta.1"
    And the "legacy" row should show "1.2.3"

  @green
  Scenario: A semver range narrows the version history
    Given I open "/-/web/detail/@harbour/button"
    When I click the "Versions" tab
    Then I should see the heading "Version History (6)"
    When I type "^1.0.0" into the field under "Version History"
    Then I should see the heading "Version History (3)"
    And the "Version History" list should read "1.2.3", "1.1.0", "1.0.0" in that order

  @green
  Scenario: An older version has its own details
    Given I open "/-/web/detail/@harbour/button"
    When I click the "Versions" tab
    And I click the "legacy" link
    Then the URL should end with "/v/1.2.3"
    And I should see "yarn add @harbour/button@1.2.3" under "Installation"
    And I should see "License: ISC" under "Distribution"

  @green
  Scenario: The sidebar shows engines and people
    Given I open "/"
    When I click the "@harbour/button" link
    Then I should see ">=18" under "Node.Js"
    And I should see "Nadia Brandt" under "Author"
    When I hover over the first avatar under "Contributors"
    Then a "Tomas Okafor" tooltip should appear

  @green
  Scenario: A deprecated package warns me
    Given I open "/"
    When I type "old" into "Search Packages"
    And I click the "old-carousel" suggestion
    Then I should see the warning "No longer maintained, use scroll-snap instead"

  @green
  Scenario: The global install option survives a reload
    Given I open "/-/web/detail/lint-lantern"
    When I click the gear icon next to "Installation"
    And I choose "global package" from the menu
    Then I should see "npm install -g lint-lantern@5.0.1" under "Installation"
    When I reload the page
    Then I should see "pnpm install -g lint-lantern@5.0.1" under "Installation"

  @green
  Scenario: I can read the raw manifest
    Given I open "/-/web/detail/date-drift"
    When I click the "View manifest" button
    Then the "Manifest of date-drift" dialog should be open
    And "created" in the dialog should be "2023-04-03T12:00:00.000Z"
    When I click "Close" in the dialog
    Then the dialog should be closed

  @green
  Scenario: I can download a tarball
    Given I open "/-/web/detail/class-knit"
    When I click the "Download tarball" button
    Then a file named "class-knit-0.9.2.tgz" should be downloaded

  @green
  Scenario: An unknown package leads me back home
    Given I open "/-/web/detail/harbour-no-such-thing"
    Then I should see "Sorry, we couldn't find it..."
    When I click the "Go to the home page" button
    Then the first package in the list should be "@harbour/button"

  @green
  Scenario: The setup commands unfold for one package manager
    Given I open "/"
    When I click the gear icon in the header
    Then the "Configuration" dialog should be open
    When I click "pnpm" in the dialog
    Then the "pnpm" section should be expanded
    And the "yarn" section should be collapsed
    And I should see "pnpm set registry"

  @green
  Scenario: I switch the interface to German
    Given I open "/-/web/detail/slug-smith"
    When I click the gear icon in the header
    And I click the "Translations" tab
    And I click the "German" card
    And I press Escape
    Then I should see the "Abhängigkeiten" tab
    And I should not see the "Dependencies" tab

  @green
  Scenario: Dark mode survives a reload
    Given I open "/"
    When I click the sun icon in the header
    Then the page should have a dark background
    When I reload the page
    Then the page should have a dark background

  @green
  Scenario: The login form needs both fields
    Given I open "/"
    When I click the "Login" button
    And I type "nadia" into "Username"
    Then the "Login" button in the dialog should be disabled
    When I type "harbour-lights" into "Password"
    Then the "Login" button in the dialog should be enabled

  @green
  Scenario: A wrong password is refused
    Given I open "/"
    When I click the "Login" button
    And I type "nadia" into "Username"
    And I type "harbour-nights" into "Password"
    And I click "Login" in the dialog
    Then I should see the error "Unable to sign in"
    And the "Username" field should contain "nadia"

  @green
  Scenario: Logging in reveals the staff package but not the finance one
    Given I open "/"
    Then I should not see "@internal/deploy-kit"
    When I click the "Login" button
    And I type "nadia" into "Username"
    And I type "harbour-lights" into "Password"
    And I click "Login" in the dialog
    Then the "@internal/deploy-kit" row should show "v4.2.0"
    And I should not see "@finance/invoice-pdf"

  @green
  Scenario: The account menu greets me and logs me out
    Given I open "/"
    When I click the "Login" button
    And I type "tomas" into "Username"
    And I type "ledger-lines" into "Password"
    And I click "Login" in the dialog
    And I click the account icon at the right end of the header
    Then the menu should show "Hi tomas"
    When I choose "Logout" from the menu
    Then I should see the "Login" button
    When I open "/-/web/detail/@finance/invoice-pdf"
    Then I should see "Sorry, you need credentials access to see this page."
