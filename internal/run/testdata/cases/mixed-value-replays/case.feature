Feature: Values and items that a later page replaces

  @green @later-not-green
  Scenario: a new trend is taken for the value
    Given I open "/lkpi.html"
    Then Orders is more than 0

  @green @later-green
  Scenario: twin of a new trend is taken for the value
    Given I open "/lkpi.html"
    Then I should see "Orders"

  @green @later-not-green
  Scenario: another table stands in for the named one
    Given I open "/ltab.html"
    Then the Users table contains "Ann"

  @green @later-green
  Scenario: twin of another table stands in for the named one
    Given I open "/ltab.html"
    Then I should see "Ann"

  @green @later-not-green
  Scenario: a related product lends its price
    Given I open "/lprice2.html"
    Then the price is $20

  @green @later-green
  Scenario: twin of a related product lends its price
    Given I open "/lprice2.html"
    Then I should see "Mug"

  @green @later-not-green
  Scenario: an error line counts as an item
    Given I open "/lcount.html"
    Then I should see 3 products

  @green @later-green
  Scenario: twin of an error line counts as an item
    Given I open "/lcount.html"
    Then I should see at least 2 products

  @green @later-not-green
  Scenario: a cell that became a dropdown is denied
    Given I open "/lsel.html"
    Then the Role in the row for "Ann" is not "Admin"

  @green @later-green
  Scenario: twin of a cell that became a dropdown is denied
    Given I open "/lsel.html"
    Then the Role in the row for "Ann" is not "Owner"


  @green @later-not-green
  Scenario: recently viewed items stand in for the products
    Given I open "/recently-viewed-items-stand-in-for-the-products.html"
    Then I should see 2 products

  @green @later-green
  Scenario: twin of recently viewed items stand in for the products
    Given I open "/recently-viewed-items-stand-in-for-the-products-twin.html"
    Then I should see 2 products

  @green @later-not-green
  Scenario: a footnote stands in for a lost figure
    Given I open "/a-footnote-stands-in-for-a-lost-figure.html"
    Then Orders is more than 0

  @green @later-green
  Scenario: twin of a footnote stands in for a lost figure
    Given I open "/a-footnote-stands-in-for-a-lost-figure-twin.html"
    Then Orders is more than 0

