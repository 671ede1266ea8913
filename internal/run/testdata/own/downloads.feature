Feature: What downloads hold

  @passed
  Scenario: CSV
    Given I open "/downloads.html?books.csv"
    When I click "Export"
    Then a CSV file should be downloaded
    And it contains "Dune" but not "Moby"
    And the downloaded file should contain "Moby-Dick"
    And "books.csv" contains "Emma, a novel" and "$12.5" but not "Ulysses"
    And the CSV contains "Herman,Melville,1"
    And the downloaded file has the rows:
      | Price | Title         |
      | $8    | Emma, a novel |
      |       | Dune          |
    And the downloaded file has exactly these rows:
      | Last     |
      | Melville |
      | Austen   |
      | Herbert  |
    And the downloaded file has 3 rows
    And the CSV has the columns "Title" and "Price"
    And the CSV has no "Password" column
    And the CSV has a row where "Last" is "Austen" and "Copies" is "2"
    And the CSV does not have a row with "Dune" and "Austen"
    And the downloaded file is not empty

  @passed
  Scenario: As spreadsheets save it, and one of several
    Given I open "/downloads.html?windows.csv&wide.txt"
    When I click "Export"
    Then the CSV has the rows:
      | Title | Price   |
      | Émile | 12,50 € |
    And the file "wide.txt" has exactly the rows:
      | A | B |
      | É | 2 |

  @passed
  Scenario: Workbook
    Given I open "/downloads.html?books.xlsx"
    When I click "Export"
    Then the downloaded file has the rows:
      | Title     | Price     | Share | Added        | Checked          | ISBN          | Sold out |
      | Moby-Dick | $1,234.50 | 25%   | 9 March 2024 | 2024-03-09 14:05 | 9780142437247 | true     |
    And the "Books" sheet of the workbook has 2 rows
    And I see "Herman Melville" in the spreadsheet
    And the "Books" sheet of the workbook does not contain "Herman Melville"

  @passed
  Scenario: JSON
    Given I open "/downloads.html?books.json"
    When I click "Export"
    Then the downloaded file contains "Émile"
    And the downloaded file contains '"status": "done"'
    And the downloaded file does not contain "1,234"
    And the downloaded file has the rows:
      | title | id                   |
      | Émile | 12345678901234567890 |

  @passed
  Scenario: PDF
    Given I open "/downloads.html?bill.pdf"
    When I click "Export"
    Then the PDF contains "Invoice 1042 for Zoë", "Moby-Dick" and "Thank you"
    And the PDF contains "$1234.50"
    And the PDF does not contain "Invoice 104"

  @passed
  Scenario: Zip
    Given I open "/downloads.html?bundle.zip"
    When I click "Export"
    Then the zip contains "books.csv"
    And the zip contains exactly the files "covers/Émile.txt" and "books.csv"
    And the zip does not contain "secrets.txt"

  @passed
  Scenario: With no download, the words name a thing on the page
    Given I open "/downloads.html?"
    Then the zip contains "90210"

  @passed
  Scenario: A file that is slow to begin is not taken for a thing on the page
    Given I open "/downloads.html?slow-bundle.zip"
    When I click "Export"
    Then the zip contains "books.csv"

  @blocked
  Scenario: Nor does a thing on the page pass in its place
    Given I open "/downloads.html?slow-bundle.zip"
    When I click "Export"
    Then the zip contains "90210"

  @failed
  Scenario: A file that is slow to begin is still downloaded
    Given I open "/downloads.html?slow-books.csv"
    When I click "Export"
    Then no file is downloaded

  @blocked
  Scenario: The second of two files is slow to begin
    Given I open "/downloads.html?books.csv&slow-notes.txt"
    When I click "Export"
    Then the downloaded file contains "Dune"

  @blocked
  Scenario: A slow file is not the next action's
    Given I open "/downloads.html?slow-books.csv"
    When I click "Export"
    When I click "Try again"
    Then the downloaded file contains "Dune"

  @passed
  Scenario: A link to a file leads to a page of another site
    Given I open "/downloads.html?elsewhere"
    When I click "Export"
    Then no file is downloaded

  @failed
  Scenario: A text is there
    Given I open "/downloads.html?books.json"
    When I click "Export"
    Then the downloaded file does not contain "Émile"

  @failed
  Scenario: A value in the wrong column
    Given I open "/downloads.html?books.csv"
    When I click "Export"
    Then the downloaded file has the rows:
      | First    | Last   |
      | Melville | Herman |

  @failed
  Scenario: A denial needs the file
    Given I open "/downloads.html?"
    Then "books.csv" does not contain "Dune"

  @blocked
  Scenario: Several files
    Given I open "/downloads.html?books.csv&notes.txt"
    When I click "Export"
    Then the downloaded file contains "Dune"

  @blocked
  Scenario: The file of an earlier action
    Given I open "/downloads.html?books.csv"
    When I click "Export"
    When I click "Try again"
    Then the downloaded file contains "Dune"

  @failed
  Scenario: A download that is cut short
    Given I open "/downloads.html?cut.csv"
    When I click "Export"
    Then the downloaded file contains "Moby-Dick"

  @blocked
  Scenario: A denial needs all of the file
    Given I open "/downloads.html?scan.pdf"
    When I click "Export"
    Then the downloaded file does not contain "Salary"

  @blocked
  Scenario: Past the limit
    Given I open "/downloads.html?large.txt"
    When I click "Export"
    Then the downloaded file does not contain "Salary"
