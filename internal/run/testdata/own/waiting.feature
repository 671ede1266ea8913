Feature: No verdict before the app has answered

  @blocked
  Scenario: A read that is never answered
    Given I open "/waiting.html"
    When I click "Refresh for ever"
    Then the "Status" should be "Active"

  @passed
  Scenario: A long poll that the action starts
    Given I open "/waiting.html"
    When I click "Go live"
    Then I should see "Live"
    And the "Status" should be "Active"

  @blocked
  Scenario: A script that never comes
    Given I open "/waiting.html?script=600000"
    Then the "Status" should be "Suspended"

  @passed
  Scenario: A script that outlasts the timeout
    Given I open "/waiting.html?script=5000"
    Then the "Status" should be "Suspended"

  @failed
  Scenario: The old page, while a read is under way
    Given I open "/waiting.html"
    When I click "Refresh"
    Then the "Status" should be "Active"

  @passed
  Scenario: The page that a slow read brings
    Given I open "/waiting.html"
    When I click "Refresh"
    Then the "Status" should be "Suspended"

  @failed
  Scenario: The old page, while a module is on its way
    Given I open "/waiting.html"
    When I click "Refresh by module"
    Then the "Status" should be "Active"

  @failed
  Scenario: What a page shows before its data
    Given I open "/waiting.html?data=3500"
    Then the "Status" should be "Active"

  @passed
  Scenario: A long poll that asks again
    Given I open "/waiting.html"
    When I click "Go live with a handshake"
    Then I should not see "Error"

  @failed
  Scenario: A false check beside a long poll
    Given I open "/waiting.html?polls"
    Then the "Status" should be "Suspended"

  @passed
  Scenario: A sign of loading, with a timer behind it
    Given I open "/waiting.html"
    When I click "Make report"
    Then I should see "Report ready"

  @failed
  Scenario: A sign of loading, with nothing behind it
    Given I open "/waiting.html"
    When I click "Get stuck"
    Then I should see "Report ready"

  @failed
  Scenario: An error from a worker
    Given I open "/waiting.html"
    When I click "Import a bad file"
    Then I should not see "Error"

  @passed
  Scenario: No error from a worker
    Given I open "/waiting.html"
    When I click "Import a good file"
    Then I should not see "Error"

  @failed
  Scenario: An error from a shared worker
    Given I open "/waiting.html"
    When I click "Import in a shared worker"
    Then I should not see "Error"

  @failed
  Scenario: An error from IndexedDB
    Given I open "/waiting.html"
    When I click "Store"
    Then I should not see "Error"

  @failed
  Scenario: A row that the socket takes back after a receipt
    Given I open "/waiting.html"
    When I click "Invite her"
    Then I should see "Zelda"

  @passed
  Scenario: A row that the socket confirms
    Given I open "/waiting.html"
    When I click "Invite her again"
    Then I should see "Zelda"

  @passed
  Scenario: A message that gets no reply
    Given I open "/waiting.html"
    When I click "Invite her unheard"
    Then I should see "Zelda"

  @blocked
  Scenario: A write that is lost
    Given I open "/waiting.html"
    When I click "Remove and lose"
    Then I should not see "Ann"

  @blocked
  Scenario: A write that is lost as the last step
    Given I open "/waiting.html"
    When I click "Remove and lose"

  @blocked
  Scenario: A write that the page gives up
    Given I open "/waiting.html"
    When I click "Remove and give up"
    Then I should not see "Ann"

  @passed
  Scenario: A report to a server that is not there
    Given I open "/waiting.html"
    When I click "Remove and report"
    Then I should not see "Ann"

  @failed
  Scenario: The old page, between two tries of a read
    Given I open "/waiting.html"
    When I click "Refresh at the second try"
    Then the "Status" should be "Active"

  @failed
  Scenario: The old page, before a stream's first event
    Given I open "/waiting.html"
    When I click "Refresh by stream"
    Then the "Status" should be "Active"

  @failed
  Scenario: A row that is taken back long after the receipt
    Given I open "/waiting.html"
    When I click "Invite her slowly"
    Then I should see "Zelda"
