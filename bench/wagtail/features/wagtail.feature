Feature: Wagtail admin

  Background:
    Given I open "/admin/login/"
    When I fill in "Username" with "admin"
    And I fill in "Password" with "admin-pass-1"
    And I press "Sign in"

  Scenario: W01 Add a book with an author and a review
    Given I visit "/admin/snippets/club/book/add/"
    When I fill in "Title" with "Zanoni"
    And I click "Choose author"
    And I click "Mary Shelley" in the dialog
    And I fill in "Price" with "12.50"
    And I click "Add review"
    And I fill in "Reviewer" with "Quinn"
    And I fill in "Stars" with "5"
    And I click "Save"
    Then I should see a success message "Book 'Zanoni' created."

  Scenario: W02 Required fields are flagged
    Given I visit "/admin/snippets/club/book/add/"
    When I fill in "Price" with "3"
    And I click "Save"
    Then I should see "The book could not be created due to errors."
    And the "Title" field should show the error "This field is required."

  Scenario: W03 Change the publication date with the date picker
    Given I visit "/admin/snippets/club/book/"
    When I click "Frankenstein"
    And I click the "Published" field
    And I pick day "15" in the calendar
    Then the "Published" field should have the value "1818-03-15"
    When I click "Save"
    And I visit "/admin/snippets/club/book/"
    Then the "Frankenstein" row should contain "March 15, 1818"

  Scenario: W04 Search the books
    Given I visit "/admin/snippets/club/book/"
    When I type "Pride" in the search box
    Then the table should have 1 row
    And I should see "Pride and Prejudice"
    And I should not see "Billy Budd"

  Scenario: W05 Filter by genre
    Given I visit "/admin/snippets/club/book/"
    When I click "Show filters"
    And I click the "Genre" filter
    And I select "Poetry" from "Genre"
    Then I should see the following books:
      | Title           | Author          |
      | Collected Poems | Emily Dickinson |
      | Drum-Taps       | Walt Whitman    |
      | Leaves of Grass | Walt Whitman    |
    And I should not see "Emma"

  Scenario: W06 Sort by title and turn the page
    Given I visit "/admin/snippets/club/book/"
    Then the "Title" column should be sorted in ascending order
    When I click "Next"
    Then I should see "Moby-Dick"
    And I should not see "Billy Budd"
    When I visit "/admin/snippets/club/book/"
    And I sort the table by "Price"
    Then the first row should contain "Sanditon"

  Scenario: W07 Delete two books in bulk
    Given I visit "/admin/snippets/club/book/?p=3"
    When I check the checkbox in the "Typee" row
    And I check the checkbox in the "Valperga" row
    Then I should see "2 snippets selected"
    When I click "Delete" in the footer
    And I click "Yes, delete"
    Then I should see "2 books deleted."
    And "Typee" should no longer be in the table

  Scenario: W08 Tag a book using the autocomplete
    Given I visit "/admin/snippets/club/book/"
    When I click "Mathilda"
    And I type "rom" into the "Tags" field
    And I select "romance" from the autocomplete list
    And I click "Save"
    And I visit "/admin/snippets/club/book/edit/10/"
    Then the "Tags" field should contain "romance"

  Scenario: W09 Write and publish a page
    Given I visit "/admin/pages/2/"
    When I click "Add child page"
    And I fill in "Title" with "Reading list"
    And I type "Bring your own tea" into the "Body" editor
    And I click the "More actions" button
    And I click "Publish"
    Then I should see "View live"
    When I visit "/reading-list/"
    Then the page title should be "Reading list"
    And I should see "Bring your own tea"

  Scenario: W10 Upload a document
    When I click "Documents" in the sidebar
    And I click "Add a document"
    And I upload the file "minutes.txt"
    Then I should see "Upload successful."
    When I click "Documents" in the sidebar
    Then I should see "minutes.txt" in the table

  Scenario: W12 An editor cannot manage users
    Then I should see "Settings" in the sidebar
    When I click "Ada"
    And I click "Log out"
    And I log in as "editor" with password "editor-pass-1"
    Then I should see "Eddie Editor"
    And I should not see "Settings" in the sidebar
    When I visit "/admin/users/"
    Then I should see "Sorry, you do not have permission to access this area."
