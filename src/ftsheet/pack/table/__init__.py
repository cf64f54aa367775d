"""The parts to cut out for the table, at true size: labels, markers, counters, gauges, rulers and templates."""
