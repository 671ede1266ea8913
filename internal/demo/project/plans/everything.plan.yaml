name: Everything
description: All tests of the shop
tests:
  - features
