use terraform::functions::seconds_since_epoch;

use crate::network::prelude::*;

rule! {
    /// A GKE cluster's recurring maintenance window leaves too little time.
    ///
    /// GKE wants 48 hours in any 92 days, and counts only windows of four hours or more. `start_time` and `end_time`
    /// are those of the first window, not of the whole schedule.
    id: "gke-maintenance-window",
    severity: Warning,
    fails_at: Apply,
    real_errors: ["without 48h maintenance availability"],
    check: Deployment(check),
    example: r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    maintenance_policy {
      recurring_window {
        start_time = "2026-01-03T02:00:00Z"
-       end_time   = "2026-01-03T05:00:00Z"
+       end_time   = "2026-01-03T06:00:00Z"
?       end_time   = var.unknown
        recurrence = "FREQ=WEEKLY;BYDAY=SA,SU"
      }
    }
  }
"#,
    tests: [
        r#"
  resource "google_container_cluster" "main" {
    name               = "orders"
    location           = "europe-west1"
    initial_node_count = 1
    maintenance_policy {
      recurring_window {
        start_time = "2026-01-03T22:00:00+01:00"
        end_time   = "2026-01-04T05:00:00Z"
-       recurrence = "FREQ=MONTHLY;BYSETPOS=1;BYDAY=SA,SU"
+       recurrence = "FREQ=MONTHLY;BYDAY=SA"
      }
    }
  }
"#,
    ],
}

const DAYS: i64 = 92;
const LEAST_HOURS: i64 = 48;
const LEAST_WINDOW_HOURS: i64 = 4;
const HOUR: i64 = 3_600;

fn check(deployment: &Deployment, cx: &mut Context) {
    for (cluster, gke) in deployment.gke_clusters() {
        cx.report(too_short(&cluster.site, &gke.maintenance_window));
    }
}

fn too_short(site: &Site, window: &Field) -> Option<Finding> {
    let (start, end, recurrence) = (window.get("start_time"), window.get("end_time"), window.get("recurrence"));
    let length = seconds_since_epoch(end.text()?)? - seconds_since_epoch(start.text()?)?;
    let hours = windows(recurrence.text()?)?.saturating_mul(length) / HOUR;
    let finding = if length < LEAST_WINDOW_HOURS * HOUR {
        site.finding(
            &end,
            format!(
                "the maintenance window lasts {} minutes, and GKE counts only those of {LEAST_WINDOW_HOURS} hours",
                length / 60
            ),
        )
    } else if hours < LEAST_HOURS {
        site.finding(
            &recurrence,
            format!("{recurrence} gives {hours} hours of maintenance in {DAYS} days, and GKE wants {LEAST_HOURS}"),
        )
    } else {
        return None;
    };
    Some(finding.involving(&start, "the window starts here").help("make the window longer, or let it recur more often"))
}

/// How often an RFC 5545 rule recurs in the period.
fn windows(rule: &str) -> Option<i64> {
    let part = |name: &str| rule.split(';').find_map(|part| part.strip_prefix(name)?.strip_prefix('='));
    let listed = |name| part(name).map(|list| list.split(',').count() as i64);
    let (periods, each) = match part("FREQ")? {
        "DAILY" => (DAYS, 1),
        "WEEKLY" => (DAYS / 7, listed("BYDAY").unwrap_or(1)),
        "MONTHLY" => {
            // `1SA` is the first Saturday, and `SA` is every one.
            let weekdays = part("BYDAY").map(|days| days.split(',').map(|day| if day.len() > 2 { 1 } else { 4 }).sum());
            (DAYS / 30, listed("BYSETPOS").or(listed("BYMONTHDAY")).or(weekdays).unwrap_or(1))
        }
        _ => return None,
    };
    (periods * each).checked_div(part("INTERVAL").map_or(Some(1), |interval| interval.parse().ok())?)
}
