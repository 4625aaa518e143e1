format: 1
title: Leaflet
language: en
print: {layout: pages, one_file: true, bleed: 0, marks: none, format: pdf}

components:
  page-1: {title: "1", size: 298pt x 420pt, shape: rectangle, safe: 0, front: pages/1.yaml}

styles:
  text-1: {font: arimo, size: 20, min_size: 10, color: "#000000", bold: true, markup: true}
  text-2: {font: arimo, size: 11, min_size: 6, color: "#000000", markup: true}
