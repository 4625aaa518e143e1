format: 1
title: Toll
rules: rules.md
