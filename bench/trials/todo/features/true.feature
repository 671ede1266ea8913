Feature: Shared task lists

  Background:
    Given I open "/"
    And I type "maya" into "Username"
    And I type "maya-pass" into "Password"
    And I click the "Log in" button

  @green
  Scenario: A wrong password is turned away
    When I click "Log out"
    And I type "tom" into "Username"
    And I type "letmein" into "Password"
    And I click the "Log in" button
    Then I should see "Please enter a correct username and password"
    And I should still be signed out

  @green
  Scenario: Logging out locks the lists
    When I sign out
    And I open "/todo/mine/"
    Then I should see the "Log in" heading
    And I should not see "Sign the lease"

  @green
  Scenario: A member sees only his own group
    When I switch to the account "leo" with password "leo-pass"
    Then I should see "4 tasks in 2 lists"
    And the badge next to "Vegetable Beds" should be "3"
    And Garden should be the only group on offer
    And I should not see "Office Move"

  @green
  Scenario: A list shows who does what by when
    When I click the "Office Move" link
    Then the task table should have 4 tasks
    And the "Due on" column of the "Book the movers" row should be "05/14/2040"
    And the "Owner" column of the "Book the movers" row should be "priya"
    And Tom and Priya should share the job of ordering packing crates
    And the "Sign the lease" row should be highlighted in red

  @green
  Scenario: Finished work is kept apart
    When I click the "Office Move" link
    Then I should not see "Measure the new floor"
    When I bring up the work already finished on this list
    Then the task table should have 2 tasks
    And the "Measure the new floor" row should have a "Not Done" button

  @green
  Scenario: A task page has the details and the discussion
    When I look up the task Book the movers in the Office Move list
    Then "Assigned to" should be "Tom Lindqvist"
    And "Reported by" should be "Priya Nair"
    And "Due date" should be "May 14, 2040"
    And the latest comment should be Priya's recommendation of Atlas

  @green
  Scenario: My tasks gathers open work from every list
    When I switch to the account "leo" with password "leo-pass"
    And I click the "My tasks" link
    Then I should see the "Tasks assigned to me (in all groups)" heading
    And my only open jobs should be sowing the carrots and sharpening the shears

  @green
  Scenario: Search covers titles and notes within my groups
    When I type "invoice" into "Search tasks"
    And I click the "Search" button
    Then I should see "3 search results"
    And I should see the "Reconcile the bank account" link
    And I should not see "Pay the greenhouse invoice"
    And the results should show that the March invoice has been dealt with

  @green
  Scenario: Only staff may delete a list
    When I switch to the account "tom" with password "tom-pass"
    And I click the "Billing" link
    And I click "Delete this list"
    Then I should be refused for lack of permission
    When I click the "Lists" link
    Then I should see the "Billing" link

  @green
  Scenario: Staff create a list
    When I create a list called Conference for the Projects group
    Then an "A new list has been added." message should appear
    And I should see "No tasks on this list yet"
    When I click the "Lists" link
    Then "Conference" should be listed under "Group: Projects"

  @green
  Scenario: A list name cannot be used twice in a group
    When I click "Create new todo list"
    And I type "Billing" into "List Name"
    And I select "Office" from "Group"
    And I click "Submit"
    Then I should be warned that such a list probably exists already

  @green
  Scenario: A new task is mine by default
    When I add a task called Buy stamps to the Errands list
    Then the task table should have 2 tasks
    And the "Assigned" column of the "Buy stamps" row should be "maya"
    And Buy stamps should have no deadline

  @green
  Scenario: The add form keeps the description and due date
    When I click the "Website" link
    And I click "Add Task"
    And I type "Compress the images" into "Task"
    And I type "Keep each one under 200 kB." into "Description"
    And I set "Due Date" to "2040-09-21"
    And I click "Submit"
    Then the "Due on" column of the "Compress the images" row should be "09/21/2040"
    When I click the "Compress the images" link
    Then I should see "Keep each one under 200 kB."

  @green
  Scenario: Ticking a task off
    When I click the "Kitchen" link
    And I click "Done" in the "Defrost the freezer" row
    Then a "Task status changed for 'Defrost the freezer'" message should appear
    And only the kettle and the coffee should be left to do
    When I click "View completed tasks"
    Then the "Defrost the freezer" row should have a "Not Done" button

  @green
  Scenario: Reopening a finished task
    When I reopen the finished task Test the fire alarm in the Safety list
    Then the "Test the fire alarm" row should have a "Done" button
    When I click "View completed tasks"
    Then the list should have no finished tasks

  @green
  Scenario: Renaming a task
    When I look up the task Draft the spring issue in the Newsletter list
    And I click "Edit Task"
    And I replace the text in "Task" with "Draft the summer issue"
    And I click "Submit"
    Then a "The task has been edited." message should appear
    And I should see the "Draft the summer issue" link
    And I should not see "Draft the spring issue"

  @green
  Scenario: Handing a task to a colleague
    When I click the "Hiring" link
    And I hand Screen the applicants over from Tom to Priya
    Then the "Assigned" column of the "Screen the applicants" row should be "priya"
    When I switch to the account "priya" with password "priya-pass"
    And I click the "My tasks" link
    Then screening the applicants should be among my jobs

  @green
  Scenario: Moving a task to another list
    When I move the task Renew the domain from the Inbox list to the Renewals list
    And I click the "Lists" link
    Then the badge next to "Inbox" should be "1"
    When I click the "Renewals" link
    Then both the domain and the insurance should be waiting for renewal

  @green
  Scenario: Deleting a task
    When I look up the task Scrap the fax machine in the Storeroom list
    And I click "Delete" and accept the confirmation
    Then a "Task 'Scrap the fax machine' has been deleted" message should appear
    And labelling the shelves should be the only job left
    When I search for fax machine
    Then I should see "No results to show, sorry."

  @green
  Scenario: Commenting on a task
    When I click the "Summer Party" link
    And I click the "Choose a caterer" link
    Then I should see "No comments (yet)."
    When I leave the comment "We need a vegan menu."
    Then I should see "Comment posted."
    And the remark about the vegan menu should be credited to Maya

  @green
  Scenario: Deleting a list shows the damage first
    When I click the "Old Campaign" link
    And I click "Delete this list"
    Then "Total" should be "2"
    When I go ahead with the deletion
    Then an "Old Campaign is gone." message should appear
    And I should not see the "Old Campaign" link

  @green
  Scenario: A dragged row keeps its new priority
    When I click the "Release" link
    And I drag the "Run the smoke tests" row above the "Write the changelog" row
    And I reload the page
    Then running the smoke tests should be the top priority
    And the last task in the table should be "Tag the build"

  @green
  Scenario: A ticket lands with the helpdesk
    When I file a ticket titled "Printer is jammed" saying "Tray 2 eats every page."
    Then I should see "Your trouble ticket has been submitted."
    When I click the "Helpdesk" link
    Then the "Owner" column of the "Printer is jammed" row should be "maya"
    And Priya should be responsible for the printer ticket

  @green
  Scenario: Merging a duplicate carries its comments over
    When I look up the task Wifi keeps dropping in the Network list
    And I merge this task into Replace the router
    Then I should see the "Replace the router" heading
    And I should see "It happens every day at noon."
    When I click the "Network" link
    Then I should not see "Wifi keeps dropping"

  @green
  Scenario: Removing one attachment leaves the other
    When I click the "Budget" link
    And I click the "Approve the forecast" link
    And I click "X" in the "draft.csv" row
    Then final.csv should be the only file attached to the task
