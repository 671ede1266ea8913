Feature: Carrying on

  Scenario: A shared run has the focus, which stays near after Reject
    Given I resize the window to 1280x720
    And I open "/runs/1"
    Then the focus is in "#run-1 > .row"
    And I should see the "Replay" button in the "A slow test" item
    When I click "Reject"
    Then I should see "Rejected"
    And the focus is in ".decision"

  Scenario: The Base URL outlasts a reload, and is in the command to rerun
    Given I open "/"
    When I fill in "Base URL" with "http://127.0.0.1:1/other"
    And I reload the page
    Then the "Base URL" field should have the value "http://127.0.0.1:1/other"
    When I click "Replay" in the "A slow test" item
    Then I should see "rote run features/slow.feature:2 --base-url http://127.0.0.1:1/other --frozen"
    And I should see "Replay compiles nothing"

  Scenario: Stop blames no test, and leaves the focus in the drawer
    Given I open "/"
    When I click "Run" in the "A slow test" item
    Then I should see "compiling"
    When I click "Stop"
    Then I should see "The run was interrupted."
    And I should not see "blocked" in the dialog
    And the focus is in "#close"

  @serial
  Scenario: The drawer and its address outlast a restart
    Given I open "/"
    When I click "Run" in the "A slow test" item
    Then I should see "compiling"
    And the URL should contain "run="
    When the dashboard stops
    And the dashboard starts again
    Then I should see "interrupted" in the dialog
    And I should not see "running" in the dialog
    When I reload the page
    Then I should see "From the history"
    And I should see "The run was interrupted."
