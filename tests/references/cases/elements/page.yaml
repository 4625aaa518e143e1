# `type: page`: a page of a PDF, with its words replaced by a translation.
# case: {game: release/format1/leaflet, options: {lang: de}}
