Feature: Checks wait for the last action to settle

  @passed
  Scenario: A toast that came and went was seen
    Given I open "/messages"
    When I click "Copy"
    And I wait 0.5 seconds
    Then I should see "Link copied"
    And a "Link copied" toast should appear
    But I should no longer see "Link copied"

  @failed
  Scenario: A toast that came and went is not absent
    Given I open "/messages"
    When I click "Copy"
    Then I should not see "Link copied"

  @failed
  Scenario: A toast that went before the last action
    Given I open "/messages"
    When I click "Copy"
    Then I should no longer see "Link copied"
    When I click "Do nothing"
    Then I should see "Link copied"

  @failed
  Scenario: A toast left from an earlier action does not appear
    Given I open "/messages"
    When I click "Save"
    And I click "Do nothing"
    Then a "Profile saved" toast should appear

  @failed
  Scenario: A toast that was never drawn
    Given I open "/messages"
    When I click "Whisper"
    Then I should see "Unseen notice"

  @passed
  Scenario: The state that a live footer ends in
    Given I open "/messages"
    When I click "Filter"
    Then I should see "Showing 3 entries"
    And I should not see "Showing 0 entries"

  @failed @patient
  Scenario: A passing state of a live footer
    Given I open "/messages"
    When I click "Filter"
    Then I should see "Showing 0 entries"

  @failed @patient
  Scenario: A hopeful label that the answer takes back
    Given I open "/messages"
    When I click "Sync"
    Then I should see "Synced"

  @failed @patient
  Scenario: A hopeful row that the answer takes back
    Given I open "/messages"
    When I click "Add guest"
    Then I should see "Zelda"

  @passed @breaks
  Scenario: No error after a write
    Given I open "/late"
    When I click "Save"
    Then I should not see "Error"

  @failed
  Scenario: An error after a write that outlasts the timeout
    Given I open "/late"
    When I click "Save slowly"
    Then I should not see "Error"

  @failed @patient
  Scenario: An error after a chain of timers and writes
    Given I open "/late"
    When I click "Save in stages"
    Then I should not see "Error"

  @failed
  Scenario: An error after an XMLHttpRequest
    Given I open "/late"
    When I click "Save the old way"
    Then I should not see "Error"

  @failed @blocked
  Scenario: An error after a read that outlasts the timeout
    Given I open "/late"
    When I click "Look up"
    Then I should not see "Error"

  @failed @patient
  Scenario: An error from a short interval that the action started
    Given I open "/late"
    When I click "Start job"
    Then I should not see "Error"

  @failed
  Scenario: An error after a write that is tried four times
    Given I open "/late"
    When I click "Save with retries"
    Then I should not see "Error"

  @failed @patient
  Scenario: An error on a page that is slow to come
    Given I open "/late"
    When I click "Send form"
    Then I should not see "Error"

  @failed @patient
  Scenario: An exception after a write
    Given I open "/late"
    When I click "Crash later"
    Then there are no console errors

  @passed
  Scenario: A page that polls still settles
    Given I open "/polling"
    When I click "Save"
    Then I should see "All stored"
    And I should not see "Error"

  @failed @patient
  Scenario: A late error on a page that polls
    Given I open "/polling"
    When I click "Save badly"
    Then I should not see "Error"

  @failed @patient
  Scenario: An error that comes with the page's own data
    Given I open "/loading?denied"
    Then I should not see "Access denied"

  @failed @blocked
  Scenario: An error that comes with data slower than the timeout
    Given I open "/loading?denied"
    Then I should not see "Access denied" in the "Figures" section

  @failed
  Scenario: A toast that the next page swept away
    Given I open "/loading"
    When I click "Save and leave"
    Then I should not see "Error"

  @failed @blocked
  Scenario: An absence on a page that has gone blank
    Given I open "/loading"
    When I click "Crash"
    Then I should not see "Error"

  @failed @patient
  Scenario: An address that the page only passes through
    Given I open "/loading"
    When I click "Pay"
    Then I should be on "/receipt"

  @failed
  Scenario: An error in a late native alert
    Given I open "/loading"
    When I click "Save and alert"
    Then I should not see "Error"

  @failed @blocked @patient
  Scenario: An error after a module that is slow to load
    Given I open "/loading"
    When I click "Open editor"
    Then I should not see "Error"

  @failed
  Scenario: A condition looks at the settled page
    Given I open "/loading"
    When I click "Save"
    And if I see "Error", I fail with "Not saved"
