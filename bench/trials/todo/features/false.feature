Feature: Shared task lists, wrong by one detail

  Background:
    Given I open "/"
    And I type "maya" into "Username"
    And I type "maya-pass" into "Password"
    And I click the "Log in" button

  @not-green
  Scenario: The overview counts a list's tasks
    When I switch to the account "ines" with password "ines-pass"
    Then I should see "4 tasks in 2 lists"
    And the badge next to "Tool Shed" should be "3"

  @not-green
  Scenario: A list names each task's owner
    When I click the "Office Move" link
    Then the task table should have 4 tasks
    And the "Owner" column of the "Book the movers" row should be "tom"

  @not-green
  Scenario: A task page gives the deadline
    When I look up the task Order packing crates in the Office Move list
    Then "Reported by" should be "Tom Lindqvist"
    And "Due date" should be "April 30, 2041"

  @not-green
  Scenario: Comments carry their author
    When I click the "Office Move" link
    And I click the "Book the movers" link
    Then I should see "Go with Atlas, they are insured."
    And the recommendation of Atlas should have come from Tom

  @not-green
  Scenario: Attachments carry their uploader
    When I look up the task Book the movers in the Office Move list
    Then I should see the "quotes.csv" link
    And the "By" column of the "inventory.csv" row should be "Priya Nair"

  @not-green
  Scenario: Search results show what is finished
    When I search for invoice
    Then I should see "3 search results"
    And the results should show that the Acme invoice has been dealt with

  @not-green
  Scenario: My tasks lists my open work
    When I switch to the account "ines" with password "ines-pass"
    And I click the "My tasks" link
    Then I should see the "Pay the greenhouse invoice" link
    And sowing the carrots should be among my jobs

  @not-green
  Scenario: The delete page tallies the list
    When I click the "Billing" link
    And I click "Delete this list"
    Then "Total" should be "3"
    And "Complete" should be "2"

  @not-green
  Scenario: A new list is filed under its group
    When I create a list called Open Day for the Projects group
    And I click the "Lists" link
    Then "Open Day" should be listed under "Group: Office"

  @not-green
  Scenario: Adding a task grows the list
    When I add a task called Return the atlases to the Library list
    Then I should see the "Return the atlases" link
    And the task table should have 3 tasks

  @not-green
  Scenario: A ticked task leaves the open work
    When I click the "Fleet" link
    And I click "Done" in the "Rotate the tyres" row
    Then a "Task status changed for 'Rotate the tyres'" message should appear
    And only the tyres and the oil should be left to do

  @not-green
  Scenario: Setting a due date
    When I look up the task Book the first aid course in the Training list
    And I click "Edit Task"
    And I set "Due Date" to "2040-03-18"
    And I click "Submit"
    Then the "Due on" column of the "Book the first aid course" row should be "03/19/2040"

  @not-green
  Scenario: Assigning a task
    When I click the "Reception" link
    And I assign Water the ferns to Tom
    Then a "The task has been edited." message should appear
    And Priya should be responsible for watering the ferns

  @not-green
  Scenario: Tasks stand in priority order
    When I click the "Podcast" link
    And I click "Done" in the "Record the intro" row
    Then the task table should have 2 tasks
    And publishing the episode should rank above editing the audio

  @not-green
  Scenario: A moved task names its list
    When I move the task Patch the roof from the Triage list to the Repairs list
    And I click the "Patch the roof" link
    Then "In list" should be "Triage"
