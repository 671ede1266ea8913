name: Smoke
description: What must always work
tests:
  - features/demo-shop-pass.feature
  - {path: features/shop.feature, name: "signs in"}
