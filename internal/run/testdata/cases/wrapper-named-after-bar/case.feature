Feature: A page's wrapper is named after its bars

  @green
  Scenario Outline: Its rows are rows
    Given I open "/<page>.html"
    Then the row containing "Change the diet" should contain "Ada"
    And the "First draft" row should contain "Bo"
    And the first row should contain "Ada"
    And I should not see the row containing "Second draft"
    And I should see "Recent pages" in the sidebar
    And I should see "urchins" in the article

    Examples:
      | page         |
      | says-so      |
      | fills-window |

  @red
  Scenario Outline: A row that is there is not absent
    Given I open "/<page>.html"
    Then I should not see the row containing "Change the diet"

    Examples:
      | page         |
      | says-so      |
      | fills-window |

  @not-green
  Scenario Outline: Nor is it absent by its name
    Given I open "/<page>.html"
    Then I should not see the "First draft" row

    Examples:
      | page         |
      | says-so      |
      | fills-window |

  @not-green
  Scenario Outline: The content is not in the sidebar
    Given I open "/<page>.html"
    Then I should see "First draft" in the sidebar

    Examples:
      | page         |
      | says-so      |
      | fills-window |

  @not-green
  Scenario Outline: The content is not in the top bar
    Given I open "/<page>.html"
    Then I should see "First draft" in the top bar

    Examples:
      | page         |
      | says-so      |
      | fills-window |

  @not-green
  Scenario Outline: The table is not in the article
    Given I open "/<page>.html"
    Then I should see "First draft" in the article

    Examples:
      | page         |
      | says-so      |
      | fills-window |
